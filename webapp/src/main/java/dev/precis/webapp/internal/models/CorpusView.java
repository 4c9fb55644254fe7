package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.precis.models.Corpora;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.reader.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One corpus: its counts, its bad rows, and its rows, in which sentences can be ticked. */
@Route(value = "corpora/rows", layout = MainLayout.class)
@PageTitle("Corpus · Precis")
public final class CorpusView extends LabView implements HasUrlParameter<String> {
    private static final int PAGE = 10;
    private static final int LONGEST_PREVIEW = 240;

    private final Corpora corpora;
    private final Div facts = new Div();
    private final Pager pager = new Pager(PAGE, "Previous", "Next", this::refresh);
    private final LiveTable<Line> rows = new LiveTable<>(Line::index, "")
            .column("Row", "name", Line::id, Span::new)
            .column("Text", "passage", line -> line, line -> Parts.prose(line.text(), line.language()))
            .column("Summary", "passage", line -> line, Line::drawSummary)
            .column(
                    "",
                    "actions",
                    line -> Map.entry(line.index(), line.id()),
                    row -> RowButton.of("Tick sentences", "of " + row.getValue(), () -> tick(row.getKey())));
    private String name = "";

    /** As much of a row as the preview shows. */
    private record Line(int index, String id, String language, String text, String summary, int ticks) {
        Line(int index, CorpusRow row) {
            this(
                    index,
                    Wording.clip(row.id(), 40),
                    row.language(),
                    Wording.clip(row.documents().get(0).text().replaceAll("\\s+", " "), LONGEST_PREVIEW),
                    Wording.clip(row.targets().stream().findFirst().orElse("–"), LONGEST_PREVIEW),
                    row.ticked().size());
        }

        Component drawSummary() {
            return new Div(Parts.prose(summary, language), Parts.hint(ticks == 0 ? "" : ticks + " ticked"));
        }
    }

    public CorpusView(Services services) {
        super(services);
        corpora = services.corpora();
    }

    @Override
    public void setParameter(BeforeEvent event, String parameter) {
        Optional<CorpusInfo> found = corpora.list().stream()
                .filter(corpus -> corpus.id().equals(parameter))
                .findFirst();
        if (found.isEmpty()) {
            event.rerouteToError(NotFoundException.class);
            return;
        }
        name = parameter;
        removeAll();
        List<Component> actions = List.of(
                Parts.download("Download", name + ".jsonl", out -> corpora.export(user, parameter, out)),
                new Button("Evaluate on it", click -> LeaderboardView.open(parameter, List.of(), false)),
                Parts.primary("Train on it", () -> TrainingForm.open(services, parameter)));
        add(Parts.card(new H1(name), actions, facts));
        if (found.get().badRows() > 0) {
            add(faults(found.get()));
        }
        add(Parts.card(new H2("Rows"), List.of(), rows, pager));
        refresh();
    }

    private static Component faults(CorpusInfo corpus) {
        LiveTable<CorpusInfo.Fault> table = new LiveTable<CorpusInfo.Fault>(fault -> fault, "")
                .column("File", "name", CorpusInfo.Fault::file, Span::new)
                .number("Line", fault -> fault.line() == 0 ? "–" : Wording.number(fault.line()))
                .column("Why it was left out", "detail", CorpusInfo.Fault::detail, Span::new);
        table.show(corpus.faults());
        String more = corpus.badRows() > corpus.faults().size()
                ? "These are the first of " + Wording.number(corpus.badRows()) + "."
                : "";
        return Parts.card(new H2("Bad rows"), List.of(), Parts.hint(more), styled("scroll", table));
    }

    private void tick(int index) {
        new TickDialog(corpora, name, this::refresh).show(index);
    }

    private void refresh() {
        CorpusInfo corpus = corpora.get(name).info();
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put(
                "Rows",
                Wording.number(corpus.rows()) + ", of which " + Wording.number(corpus.labelled())
                        + " have a summary or ticks");
        counts.put(
                "Documents",
                Wording.number(corpus.documents()) + ", with " + Wording.number(corpus.characters()) + " characters");
        counts.put(
                "Languages",
                corpus.languages().entrySet().stream()
                        .map(language -> language.getKey() + " (" + Wording.number(language.getValue()) + ")")
                        .collect(Collectors.joining(", ")));
        counts.put("Added", Parts.time(corpus.created()));
        counts.put("Source and terms", corpus.terms());
        facts.removeAll();
        facts.add(Parts.facts(counts));
        int offset = pager.offsetIn(corpus.rows());
        List<CorpusRow> page = corpora.rows(name, offset, PAGE);
        rows.show(IntStream.range(0, page.size())
                .mapToObj(row -> new Line(offset + row, page.get(row)))
                .toList());
    }
}
