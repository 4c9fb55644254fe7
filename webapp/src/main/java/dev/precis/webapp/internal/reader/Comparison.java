package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.DescriptionList;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import dev.precis.engine.Problem;
import dev.precis.engine.Summary;
import dev.precis.history.Note;
import dev.precis.models.Evaluation;
import dev.precis.models.Lab;
import dev.precis.webapp.internal.Services;
import dev.precis.webapp.internal.history.NoteTools;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A card for each algorithm's summary of one input, with its scores and the sentences that others chose too. */
final class Comparison extends Div {
    private static final List<String> METRICS = List.of("rouge1", "rouge2", "rougeL");

    private final List<Entry> entries;
    private final Services services;

    /** One algorithm's result, and its F1 scores where there is a reference. */
    record Entry(Result result, Map<String, Double> scores) {
        /** The cost of ROUGE-L is the product of the two lengths. */
        private static final int LONGEST_SCORED = 100_000;

        static Entry of(Result result, String reference, Lab lab) {
            Summary summary = result.outcome().summary();
            return summary == null || reference.isEmpty() || summary.summary().length() > LONGEST_SCORED
                    ? new Entry(result, Map.of())
                    : new Entry(result, lab.rouge(summary.summary(), reference, summary.language()));
        }

        /** Sentences are told by their ends, since only some algorithms cut a dateline off the start. */
        boolean chose(Summary.Excerpt sentence) {
            return result.outcome().error() == null
                    && result.summary().sentences().stream()
                            .anyMatch(own -> own.document() == sentence.document() && own.end() == sentence.end());
        }
    }

    Comparison(List<Entry> entries, Services services) {
        this.entries = entries;
        this.services = services;
        setClassName("comparison");
        entries.forEach(entry -> add(card(entry)));
    }

    private Component card(Entry entry) {
        Div heading = styled("heading", new Div(new H2(name(entry))));
        Section card = styled("card", new Section(heading));
        Problem error = entry.result().outcome().error();
        if (error != null) {
            card.add(Notice.error(Words.explain(error)));
            return card;
        }
        Note note = entry.result().note();
        if (!entry.scores().isEmpty()) {
            card.add(scores(entry));
        }
        card.add(
                new NoteBody(note, services.engine(), index -> sentence(entry, index)),
                NoteTools.withSave(note, services.history()));
        return card;
    }

    private Component scores(Entry entry) {
        DescriptionList list = styled("rouge", new DescriptionList());
        for (String metric : METRICS) {
            double score = entry.scores().getOrDefault(metric, 0.0);
            DescriptionList.Description figure =
                    new DescriptionList.Description(String.format(Locale.ROOT, "%.1f", score));
            DoubleSummaryStatistics all = entries.stream()
                    .map(other -> other.scores().get(metric))
                    .filter(Objects::nonNull)
                    .collect(Collectors.summarizingDouble(value -> value));
            if (score == all.getMax() && score > all.getMin()) {
                figure.addClassName("best");
                figure.setTitle(Words.of("reader.compare.best"));
            }
            list.add(new DescriptionList.Term(Evaluation.label(metric)), figure);
        }
        return list;
    }

    private HtmlContainer sentence(Entry entry, int index) {
        Paragraph holder = new Paragraph();
        List<Summary.Excerpt> own = entry.result().summary().sentences();
        List<String> others = entries.stream()
                .filter(other -> !own.isEmpty() && !name(other).equals(name(entry)) && other.chose(own.get(index)))
                .map(this::name)
                .toList();
        if (others.isEmpty()) {
            holder.addClassName("alone");
        } else {
            holder.add(inLanguage(
                    Words.locale().getLanguage(),
                    styled("place", new Span(Words.of("reader.compare.also", String.join(", ", others))))));
        }
        return holder;
    }

    private String name(Entry entry) {
        return Wording.algorithm(entry.result().options().algorithm(), services.engine());
    }
}
