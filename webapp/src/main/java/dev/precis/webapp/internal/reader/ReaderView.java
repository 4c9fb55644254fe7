package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.router.Route;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.webapp.internal.ModelAccess;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.jobs.JobsView;
import dev.precis.webapp.internal.pages.Live;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The reader's one screen: what to summarize, how, and the result. */
@Route(value = "", layout = MainLayout.class)
public final class ReaderView extends InputView {
    private final OptionsPanel options;
    private @Nullable Shown shown;

    /** One summary on the screen, and what the form held when it was asked for. */
    private record Shown(ResultPanel panel, List<Source> input, TableOptions table) {}

    public ReaderView(Services services) {
        super(services, Words.of("reader.heading"), Words.of("reader.summarize"));
        Button queue = button(Words.of("reader.queue"), this::queue);
        queue.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        options = new OptionsPanel(services, this::retune, submit, queue);
        Live.on(this, services.engine()::onChange, options::refreshChoices);
        layOut(options);
    }

    @Override
    void run(List<Source> sources) {
        List<Source> inForm = input.sources();
        submission(sources)
                .ifPresent(submission -> work.start(
                        status -> new Summarizing(services, status).run(submission),
                        results -> {
                            if (submission.table().splits()) {
                                output.present(new ResultList(results, services), results);
                            } else {
                                ResultPanel panel = new ResultPanel(results.get(0), services);
                                output.present(panel, results);
                                shown = new Shown(panel, inForm, submission.table());
                                Live.whenGone(panel, () -> shown = null);
                                retune();
                            }
                        },
                        this::showError));
    }

    @Override
    boolean showBesideOption(PrecisException failure) {
        return options.showError(failure);
    }

    /**
     * Brings the summary on the screen up to the options, without reading its sources again. One such request runs at a
     * time, and the next takes the slider where it then is.
     */
    private void retune() {
        Shown now = shown;
        if (now == null || work.isRunning() || !now.input().equals(input.sources())) {

            return;
        }
        Result before = now.panel().result();
        submission(now.input())
                .filter(asked ->
                        asked.table().equals(now.table()) && !asked.options().equals(before.options()))
                .ifPresent(asked -> work.start(
                        status -> new Summarizing(services, status).one(before.documents(), asked.options()),
                        result -> {
                            error.clear();
                            now.panel().show(result);
                            retune();
                        },
                        error::show));
    }

    private void queue(List<Source> sources) {
        String owner = Visitor.name();
        submission(sources)
                .ifPresent(submission -> work.start(
                        status -> new Queueing(services, owner, status).run(submission),
                        job -> {
                            // The job has its own copy, and the next summary will be of something else.
                            Draft.ofThisTab().clear();
                            UI.getCurrent().navigate(JobsView.class);
                        },
                        this::showError));
    }

    /** Returns nothing where an option is wrong or not for this user, and then shows why. */
    private Optional<Submission> submission(List<Source> sources) {
        Optional<Submission> asked = options.submission(sources);
        try {
            asked.ifPresent(
                    submission -> new ModelAccess(services, Visitor.user().orElseThrow()).check(submission.options()));
            return asked;
        } catch (PrecisException refusal) {
            showError(refusal);
            return Optional.empty();
        }
    }
}
