package dev.precis.algorithm.seq2seq;

import dev.precis.api.ErrorCode;
import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import dev.precis.networks.Batches;
import dev.precis.networks.Schedule;
import dev.precis.networks.Setup;
import dev.precis.networks.TrainingLoop;
import dev.precis.networks.Weights;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.learning.config.RmsProp;
import org.osgi.service.component.annotations.Component;

/** Teaches the network to write each line of a reference from the passage that is most like it. */
@Component(service = Trainer.class)
public final class Seq2SeqTrainer implements Trainer {
    /** The shares of a run's time by which the corpus is read, and the embeddings are learned. */
    private static final double READ = 0.05;

    private static final double EMBEDDED = 0.15;

    private static final double CLIP_NORM = 2;
    private static final int STEPS_PER_CHECK = 250;
    private static final int PATIENCE = 3;
    private static final int AVERAGED_STEPS = 300;
    private static final int MOST_JUDGED_PAIRS = 1000;

    private static final Option EPOCHS = Option.integer("epochs", "The most passes over the corpus.", 15, 1, 1000);
    private static final Option BATCH = Option.integer("batch", "The lines in each step.", 50, 1, 500);
    private static final Option OPTIMIZER = Option.choice("optimizer", "How steps are taken.", "adam", "rmsprop");
    private static final Option LEARNING_RATE =
            Option.number("learning-rate", "The size of the steps.", 0.004, 0.00001, 0.1);
    private static final Option DROPOUT =
            Option.number("dropout", "The share of units dropped in each step.", 0.2, 0, 0.8);
    private static final Option WIDTH =
            Option.integer("width", "The size of the embeddings and of each LSTM.", 128, 4, 512);
    private static final Option READ_WORDS = Option.integer(
            "read-words", "The most words that get an embedding. Others can still be copied.", 10_000, 10, 30_000);
    private static final Option WRITTEN_WORDS =
            Option.integer("written-words", "The most words that it can write without copying them.", 500, 0, 5000);
    private static final Option EMBEDDING_TEXT = Option.integer(
            "embedding-text", "The most words of the corpus that Word2Vec learns from.", 2_000_000, 1000, 20_000_000);
    private static final Option PASSAGE_WORDS = Option.integer(
            "passage-words",
            "A line is written from one sentence, and the next ones until they have so many words.",
            0,
            0,
            Passage.MOST_WORDS);
    private static final Option OVERLAP = Option.number(
            "overlap",
            "A reference's line is learned where a passage has this share of its content words.",
            0.25,
            0,
            1);

    private static final Descriptor DESCRIPTOR = new Descriptor(
            Seq2Seq.ID,
            Seq2Seq.NAME,
            "Learns to write headlines or highlights in any language. It needs a few thousand of them.",
            EPOCHS,
            BATCH,
            OPTIMIZER,
            LEARNING_RATE,
            DROPOUT,
            WIDTH,
            READ_WORDS,
            WRITTEN_WORDS,
            EMBEDDING_TEXT,
            PASSAGE_WORDS,
            OVERLAP);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean prefersGpu() {
        return true;
    }

    @Override
    public ModelContents train(Training training) {
        Options options = training.options();
        Optional<ModelContents> base = training.base().map(Model::contents);
        int passageWords =
                base.map(contents -> Style.of(contents).passageWords()).orElse(options.integer(PASSAGE_WORDS));
        Optional<ModelContents> known = training.resumed().or(() -> base);
        WordCounts counts = new WordCounts(known.isPresent() ? 0 : options.integer(EMBEDDING_TEXT));
        Lessons lessons = new Lessons(
                training.examples(),
                counts,
                passageWords,
                options.number(OVERLAP),
                share -> training.progress(READ * share, "Pairing lines with sentences"));
        if (lessons.pairs().isEmpty()) {
            throw new PrecisException(
                    ErrorCode.EMPTY_INPUT,
                    "seq2seq found no line of a reference that shares enough words with a sentence of its document. Give it other references, or lower the option \"overlap\".");
        }
        Lessons dev = new Lessons(
                training.dev(),
                new WordCounts(0),
                passageWords,
                options.number(OVERLAP),
                share -> training.progress(READ, "Pairing the dev lines"));

        ModelContents words = known.map(Glossary::partOf)
                .orElseGet(() -> counts.glossary(
                        lessons.pairs(),
                        options.integer(READ_WORDS),
                        options.integer(WRITTEN_WORDS),
                        options.integer(WIDTH),
                        training.seed(),
                        share -> training.progress(READ + (EMBEDDED - READ) * share, "Learning embeddings")));
        Glossary glossary = new Glossary(words);
        Network network = base.map(contents -> Network.of(setup(training), glossary, contents))
                .orElseGet(() -> new Network(setup(training), glossary, options.integer(WIDTH)));
        List<Pair> judged = (dev.pairs().isEmpty() ? lessons : dev)
                .pairs().stream().limit(MOST_JUDGED_PAIRS).toList();
        Schedule schedule = new Schedule(
                options.integer(EPOCHS), options.integer(BATCH), STEPS_PER_CHECK, PATIENCE, AVERAGED_STEPS);
        training.score("Pairs", lessons.pairs().size());
        new TrainingLoop<>(
                        training,
                        network.graph(),
                        schedule,
                        lessons.pairs(),
                        pair -> pair.source().length(),
                        network::lesson)
                .run(EMBEDDED, words, "Fit (ln P per word)", () -> fit(network, judged, schedule.batchSize()));
        return Weights.addTo(lessons.style().addTo(Rater.learn(words, lessons.ratings())), network.graph());
    }

    private static Setup setup(Training training) {
        Options options = training.options();
        double rate = options.number(LEARNING_RATE);
        return new Setup(
                DataType.FLOAT,
                options.text(OPTIMIZER).equals("adam") ? new Adam(rate) : new RmsProp(rate),
                CLIP_NORM,
                options.number(DROPOUT),
                training.seed());
    }

    private static double fit(Network network, List<Pair> pairs, int batchSize) {
        return Batches.inOrder(pairs, pair -> pair.source().length(), batchSize).stream()
                .flatMap(batch -> network.logChances(batch).stream())
                .flatMapToDouble(line -> IntStream.range(0, line.length).mapToDouble(word -> line[word]))
                .average()
                .orElseThrow();
    }
}
