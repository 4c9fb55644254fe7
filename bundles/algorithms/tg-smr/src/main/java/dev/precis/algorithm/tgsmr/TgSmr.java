package dev.precis.algorithm.tgsmr;

import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Selection;
import dev.precis.api.algorithm.SentenceChooser;
import dev.precis.api.algorithm.Task;
import dev.precis.api.text.Text;
import dev.precis.mallet.Topics;
import org.osgi.service.component.annotations.Component;

/**
 * TG-SMR: PageRank over sentences that share LDA topics, with edges weighed by relative entropy. Each of the five flags
 * among its options is an improvement; with all of them off, it is the method of the paper.
 */
@Component(service = Algorithm.class)
public final class TgSmr implements SentenceChooser {
    private static final Option DAMPING =
            Option.number("damping", "The share of a sentence's rank that follows its edges.", 0.75, 0, 0.99);
    private static final Option TELEPORT =
            Option.flag("teleport", "Let rank keep returning to the sentences by their initial weights.", true);
    private static final Option COVERAGE = Option.flag(
            "coverage", "Choose sentences that cover what the ranked ones say, rather than the top ranks.", true);

    private static final Descriptor DESCRIPTOR = new Descriptor(
            "tg-smr",
            "TG-SMR",
            "Finds the topics of a text and ranks sentences by how they share them; suits many documents on one subject.",
            TopicSource.TOPICS,
            Linker.NEIGHBOURS,
            DAMPING,
            InitialWeights.TF_IDF,
            InitialWeights.POSITION,
            InitialWeights.LENGTH,
            InitialWeights.CLOSENESS,
            TELEPORT,
            InitialWeights.LEAD,
            Linker.WORD_EDGES,
            Linker.LEANING_EDGES,
            COVERAGE);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean readsQuery() {
        return true;
    }

    @Override
    public void choose(Task task, Selection selection) {
        Text text = task.text();
        Options options = task.options();
        Topics topics = TopicSource.of(task);
        double[] focus = Focus.of(task);
        double[] initial = Scores.times(InitialWeights.of(text, topics, options), focus);
        TopicGraph graph = new Linker(text, topics, initial, options).link();
        double[] ranks = graph.rank(options.number(DAMPING), options.flag(TELEPORT) ? initial : focus);

        Picker picker = new Picker(task, selection);
        if (options.flag(COVERAGE)) {
            picker.byCoverage(ranks, focus);
        } else {
            picker.byRank(ranks);
        }
        Explainer explainer = new Explainer(text, topics);
        task.explain(explainer::topicShares);
        task.explain(() -> explainer.graph(graph, ranks, picker.picked()));
    }
}
