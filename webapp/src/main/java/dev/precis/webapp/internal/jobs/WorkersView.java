package dev.precis.webapp.internal.jobs;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.Route;
import dev.precis.jobs.Workers.WorkerInfo;
import dev.precis.runtime.Setting;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.Badge;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.time.Duration;
import java.util.Locale;

/** The workers that are up, and how to add one. */
@Route(value = "workers", layout = MainLayout.class)
public final class WorkersView extends Div {
    private enum State {
        IDLE,
        BUSY,
        DRAINING
    }

    private record Name(String name, String detail) {
        Name(WorkerInfo worker) {
            this(
                    worker.name(),
                    (worker.local() ? Words.of("jobs.workers.local") + " · " : "")
                            + String.join(", ", worker.algorithms()));
        }

        Component draw() {
            return new Div(new Div(name), Parts.hint(detail));
        }
    }

    public WorkersView(Services services) {
        LiveTable<WorkerInfo> table = new LiveTable<>(WorkerInfo::id, Words.of("jobs.workers.none"))
                .column(Words.of("jobs.worker"), "name", Name::new, Name::draw)
                .column(
                        Words.of("pages.state"),
                        "text",
                        WorkersView::state,
                        state -> new Badge(
                                Words.name("jobs.workers.state", state),
                                state == State.DRAINING ? Badge.Tone.WARNING : Badge.Tone.GOOD))
                .text(Words.of("jobs.workers.device"), worker -> worker.device().toUpperCase(Locale.ROOT))
                .text(Words.of("pages.languages"), worker -> String.join(", ", worker.languages()))
                .number(
                        Words.of("jobs.workers.free"),
                        worker -> Words.of("pages.part-of", worker.freeSlots(), worker.slots()))
                .number(Words.of("jobs.workers.completed"), worker -> Wording.number(worker.completed()));
        String howToAdd = services.settings().get(Setting.CLUSTER_KEY).isPresent()
                ? Words.of("jobs.workers.add")
                : Words.of("jobs.workers.enable");
        setClassName("stack");
        add(Parts.card(new H1(Words.of("jobs.workers.title")), Parts.hint(howToAdd), table));
        Runnable refresh = () -> table.show(services.workers().list());
        refresh.run();
        Live.every(this, Duration.ofSeconds(1), refresh);
    }

    private static State state(WorkerInfo worker) {
        if (worker.draining()) {
            return State.DRAINING;
        }
        return worker.freeSlots() < worker.slots() ? State.BUSY : State.IDLE;
    }
}
