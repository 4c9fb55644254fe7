package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Verdict;
import dev.precis.api.Option;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelCache;
import dev.precis.api.algorithm.Selection;
import dev.precis.api.algorithm.SentenceChooser;
import dev.precis.api.algorithm.Task;
import dev.precis.api.text.Text;
import java.util.BitSet;
import org.osgi.service.component.annotations.Component;

/** Chooses sentences by a hierarchical attention network that heeds a text's aspects. See docs/algorithms/bi-han.md. */
@Component(service = Algorithm.class)
public final class BiHan implements SentenceChooser {
    static final String ID = "bi-han";
    static final String NAME = "Bi-HAN";

    private static final Option LAMBDA = Option.number(
            "lambda",
            "The share of a sentence that must be new to the summary, counted in pairs of words.",
            0.65,
            0,
            1);
    private static final Option NOVELTY = Option.number(
            "novelty", "How far a sentence is marked down for single words that the summary has.", 0.5, 0, 1);
    private static final Descriptor DESCRIPTOR = new Descriptor(
            ID,
            NAME,
            "A neural network that attends to the aspects of reviews, or of a news story. A query names aspects.",
            LAMBDA,
            NOVELTY);

    private final ModelCache<Knowledge> knowledge = new ModelCache<>(Knowledge::new);
    private final ModelCache<Boolean> ofReviews = new ModelCache<>(Knowledge::isOfReviews);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean needsModel() {
        return true;
    }

    @Override
    public boolean suits(Model model, Text text) {
        return ofReviews.get(model) == text.looksLikeReviews();
    }

    @Override
    public boolean readsQuery() {
        return true;
    }

    @Override
    public boolean prefersGpu() {
        return true;
    }

    @Override
    public boolean batchesCalls() {
        return true;
    }

    @Override
    public void choose(Task task, Selection selection) {
        Text text = task.text();
        int[] named = task.queryTerms();
        Knowledge model = knowledge.get(task.model().orElseThrow());
        Reading reading = new Reading(text, model.design);
        int[] aspects = Aspects.of(text, named);
        Verdict verdict = model.judge(reading, aspects);
        BitSet chosen = new Picker(
                        reading,
                        verdict.chances(),
                        task.budget(),
                        selection,
                        named,
                        task.options().number(NOVELTY))
                .pick(task.options().number(LAMBDA));
        task.explain(() -> Explainer.aspects(text, aspects));
        task.explain(() -> Explainer.attention(reading, verdict, chosen));
    }
}
