package dev.precis.webapp.internal.models;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import dev.precis.models.Corpora;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.MainLayout;
import dev.precis.webapp.internal.pages.Pager;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One corpus: its counts, its bad rows, and its rows, in which sentences can be ticked. */
@Route(value = "corpora/rows", layout = MainLayout.class)
public final class CorpusView extends LabView implements HasUrlParameter<String>, HasDynamicTitle {
    private static final int PAGE = 10;
    private static final int LONGEST_PREVIEW = 240;

    private final Corpora corpora;
    private final Div facts = new Div();
    private final Pager pager = new Pager(PAGE, Words.of("pages.previous"), Words.of("pages.next"), this::refresh);
    private final LiveTable<Line> rows = new LiveTable<>(Line::index, "")
            .column(Words.of("models.corpus.row"), "name", Line::id, Span::new)
            .column(Words.of("reader.text"), "passage", line -> line, line -> Parts.prose(line.text(), line.language()))
            .column(Words.of("reader.summary"), "passage", line -> line, Line::drawSummary)
            .column(
                    "",
                    "actions",
                    line -> Map.entry(line.index(), line.id()),
                    row -> RowButton.of(
                            Words.of("models.corpus.tick"),
                            Words.of("models.corpus.of-row", row.getValue()),
                            () -> tick(row.getKey())));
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
            return new Div(
                    Parts.prose(summary, language),
                    Parts.hint(ticks == 0 ? "" : Words.of("models.corpus.ticked", ticks)));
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
                Parts.download(
                        Words.of("pages.download"), name + ".jsonl", out -> corpora.export(user, parameter, out)),
                new Button(
                        Words.of("models.corpus.evaluate"), click -> LeaderboardView.open(parameter, List.of(), false)),
                Parts.primary(Words.of("models.corpus.train"), () -> TrainingForm.open(services, parameter)));
        add(Parts.card(new H1(name), actions, facts));
        if (found.get().badRows() > 0) {
            add(faults(found.get()));
        }
        add(Parts.card(new H2(Words.of("models.corpus.rows")), rows, pager));
        refresh();
    }

    @Override
    public String getPageTitle() {
        return Words.title("models.corpus");
    }

    private static Component faults(CorpusInfo corpus) {
        LiveTable<CorpusInfo.Fault> table = new LiveTable<CorpusInfo.Fault>(fault -> fault, "")
                .column(Words.of("models.corpus.file"), "name", CorpusInfo.Fault::file, Span::new)
                .number(Words.of("models.corpus.line"), fault -> fault.line() == 0 ? "–" : Wording.number(fault.line()))
                .column(Words.of("models.corpus.why"), "detail", CorpusInfo.Fault::detail, Span::new);
        table.show(corpus.faults());
        String more =
                corpus.badRows() > corpus.faults().size() ? Words.of("models.corpus.first-of", corpus.badRows()) : "";
        table.getElement().setAttribute("tabindex", "0");
        return Parts.card(new H2(Words.of("models.corpus.bad-rows")), Parts.hint(more), styled("scroll", table));
    }

    private void tick(int index) {
        new TickDialog(corpora, name, this::refresh).show(index);
    }

    private void refresh() {
        CorpusInfo corpus = corpora.get(name).info();
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put(
                Words.of("models.corpus.rows"), Words.of("models.corpus.labelled", corpus.rows(), corpus.labelled()));
        counts.put(
                Words.of("models.corpus.documents"),
                Words.of("models.corpus.size", corpus.documents(), corpus.characters()));
        counts.put(
                Words.of("pages.languages"),
                corpus.languages().entrySet().stream()
                        .map(language -> language.getKey() + " (" + Wording.number(language.getValue()) + ")")
                        .collect(Collectors.joining(", ")));
        counts.put(Words.of("models.corpora.added"), Figures.time(corpus.created()));
        counts.put(Words.of("models.card.terms"), corpus.terms());
        facts.removeAll();
        facts.add(Parts.facts(counts));
        int offset = pager.offsetIn(corpus.rows());
        List<CorpusRow> page = corpora.rows(name, offset, PAGE);
        rows.show(IntStream.range(0, page.size())
                .mapToObj(row -> new Line(offset + row, page.get(row)))
                .toList());
    }
}
