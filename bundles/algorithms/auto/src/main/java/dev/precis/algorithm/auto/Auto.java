package dev.precis.algorithm.auto;

import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.ModelCache;
import dev.precis.api.algorithm.Selection;
import dev.precis.api.algorithm.SentenceChooser;
import dev.precis.api.algorithm.Task;
import dev.precis.api.text.Text;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/**
 * Tells what {@link Kind} of input it has, forecasts which of its words a person would use to sum it up, and takes the
 * passages that cover most of them and can be read by themselves.
 */
@Component(service = Algorithm.class)
public final class Auto implements SentenceChooser {
    static final String ID = "auto";
    private static final Descriptor DESCRIPTOR = new Descriptor(
            ID, "Automatic", "Suits its method to the input, and takes only sentences that read well by themselves.");

    private final ModelCache<Scorers> scorers = new ModelCache<>(Scorers::read);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean needsModel() {
        return true;
    }

    @Override
    public boolean readsQuery() {
        return true;
    }

    @Override
    public void choose(Task task, Selection selection) {
        Text text = task.text();
        int[] queryTerms = task.queryTerms();
        Outline outline = new Outline(text, Kind.of(text, Appraisal.picks(text, task.budget())));
        Appraisal appraisal = new Appraisal(
                outline, scorers.get(task.model().orElseThrow()).of(outline.kind), task.budget(), queryTerms);
        new Composer(appraisal, selection, task.budget()).compose();
        task.giveReason(reason(outline, queryTerms.length > 0));
        task.explain(() -> Explanation.Weights.ofTerms(
                "Words that a person's summary would likely use",
                text,
                IntStream.range(0, text.termCount())
                        .mapToDouble(term -> appraisal.worth[term])
                        .toArray()));
    }

    private static String reason(Outline outline, boolean hasQuery) {
        String seen = switch (outline.kind) {
            case ARTICLE -> "One article";
            case REPORT ->
                outline.words > Kind.LONGEST_ARTICLE ? "A long document" : "An essay and room for much of it";
            case STORIES -> outline.parts + " documents";
            case REVIEWS -> outline.parts + " short texts";
            case TRANSCRIPT -> "A transcript";
        };
        if (hasQuery) {
            return seen + " and a query, so it took the weightiest sentences that bear on the query.";
        }
        return seen + ", so it took "
                + switch (outline.kind) {
                    case ARTICLE -> "the sentences that introduce the facts which the rest expands on.";
                    case REPORT -> "the main statement of each stretch, from start to end.";
                    case STORIES -> "the facts that most of them report, each once.";
                    case REVIEWS -> "the points that most of them make, each once.";
                    case TRANSCRIPT -> "the remarks that carry its topics, and passed over the small talk.";
                };
    }
}
