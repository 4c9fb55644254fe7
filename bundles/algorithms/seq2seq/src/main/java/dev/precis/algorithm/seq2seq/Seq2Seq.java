package dev.precis.algorithm.seq2seq;

import dev.precis.api.Option;
import dev.precis.api.Warning;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Explanation;
import dev.precis.api.algorithm.ModelCache;
import dev.precis.api.algorithm.Task;
import dev.precis.api.algorithm.TextGenerator;
import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Rewrites each of the best-rated sentences as a short line, with an encoder-decoder that can copy from it. */
@Component(service = Algorithm.class)
public final class Seq2Seq implements TextGenerator {
    static final String ID = "seq2seq";
    static final String NAME = "BiLSTM encoder-decoder";

    private static final int MOST_LINES = 100;
    private static final int MOST_EXPLAINED_LINES = 5;

    private static final Option BEAM =
            Option.integer("beam", "How many lines the search keeps at each word.", 5, 1, 16);
    private static final Descriptor DESCRIPTOR = new Descriptor(
            ID, NAME, "Writes short lines like headlines, with a neural network. Check them against the source.", BEAM);

    private final ModelCache<Writer> writers = new ModelCache<>(Writer::of);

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
    public boolean prefersGpu() {
        return true;
    }

    @Override
    public boolean batchesCalls() {
        return true;
    }

    @Override
    public List<String> generate(Task task) {
        Writer writer = writers.get(task.model().orElseThrow());
        Composition composition = new Composition(
                writer,
                new Article(task.text()),
                task.queryTerms(),
                task.budget(),
                task.options().integer(BEAM));
        int wanted = Math.min(
                writer.style().linesFor(task.budget()), task.text().sentences().size());
        if (wanted > MOST_LINES) {
            task.warn(new Warning("lines_limited", "seq2seq writes at most " + MOST_LINES + " lines."));
        }
        List<Composition.Written> lines = composition.write(Math.min(wanted, MOST_LINES));
        if (lines.isEmpty()) {
            task.warn(
                    Warning.fallback("The network wrote no usable line, so the best sentence is given as it stands."));
            return List.of(composition.bestSentence());
        }
        lines.stream().limit(MOST_EXPLAINED_LINES).forEach(line -> task.explain(() -> attention(line)));
        return lines.stream().map(Composition.Written::text).toList();
    }

    private static Explanation attention(Composition.Written written) {
        Line line = written.line();
        List<Word> source = written.spelling().passage().words();
        return new Explanation.Grid(
                "Attention: " + written.text(),
                IntStream.range(0, line.length())
                        .mapToObj(index -> written.spelling().word(line, index))
                        .toList(),
                source.stream().map(Word::text).toList(),
                line.steps().stream()
                        .map(step -> IntStream.range(0, source.size())
                                .mapToObj(place -> Math.rint(100.0 * step.attention()[place]) / 100)
                                .toList())
                        .toList());
    }
}
