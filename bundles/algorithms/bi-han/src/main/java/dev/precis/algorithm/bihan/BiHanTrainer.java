package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Lesson;
import dev.precis.algorithm.bihan.network.Network;
import dev.precis.algorithm.bihan.network.Verdict;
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
import dev.precis.networks.Lexicon;
import dev.precis.networks.Schedule;
import dev.precis.networks.Setup;
import dev.precis.networks.SkipGram;
import dev.precis.networks.TrainingLoop;
import dev.precis.networks.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.learning.config.RmsProp;
import org.osgi.service.component.annotations.Component;

/** Trains the network on summaries, on ticked sentences, or on what the reviews of one item agree on. */
@Component(service = Trainer.class)
public final class BiHanTrainer implements Trainer {
    /** The shares of a run's time that have passed after reading, and after learning the embeddings. */
    private static final double READ = 0.1;

    private static final double EMBEDDED = 0.2;

    /** Large batches are faster by the window, but a small corpus needs the steps that small ones give. */
    private static final int LARGEST_BATCH = 48;

    private static final int SMALLEST_BATCH = 4;
    private static final int FEWEST_STEPS = 100;
    private static final int STEPS_PER_CHECK = 300;
    private static final int PATIENCE = 3;
    private static final int AVERAGED_STEPS = 300;
    private static final double CLIP_NORM = 2;

    /** Skip-gram learns from so many words at most, since the network goes on to tune its embeddings. */
    private static final int MOST_EMBEDDED = 2_000_000;

    private static final Option EPOCHS = Option.integer("epochs", "The most passes over the corpus.", 8, 1, 1000);
    private static final Option LEARNING_RATE =
            Option.number("learning-rate", "The size of RMSProp's steps.", 0.003, 0.00001, 0.1);
    private static final Option DROPOUT =
            Option.number("dropout", "The share of units dropped in training.", 0.2, 0, 0.9);
    private static final Option GREEDY = Option.number(
            "greedy-labels",
            "The weight of greedy ROUGE in a sentence's label. The rest is its own ROUGE-2.",
            0.3,
            0,
            1);
    private static final Option ATTENTION = Option.choice(
            "attention", "The levels that attend. The others take a plain mean.", "both", "word", "sentence", "none");
    private static final Option VOCABULARY =
            Option.integer("vocabulary", "The most words that it knows.", 6000, 10, 100_000);
    private static final Option WIDTH = Option.integer("embedding", "The length of a word's vector.", 32, 2, 600);
    private static final Option WORD_UNITS =
            Option.integer("word-units", "The size of the word-level GRU.", 16, 2, 600);
    private static final Option SENTENCE_UNITS =
            Option.integer("sentence-units", "The size of the sentence-level GRU and the selector.", 32, 2, 600);
    private static final Option PIECE =
            Option.integer("piece-words", "A longer sentence is read in pieces.", 50, 2, 200);
    private static final Option WINDOW =
            Option.integer("window-sentences", "A longer text is read in windows.", 30, 2, 200);
    private static final Descriptor DESCRIPTOR = new Descriptor(
            BiHan.ID,
            BiHan.NAME,
            "Learns which sentences to take, from summaries, ticks, or rows that each hold the reviews of one item.",
            EPOCHS,
            LEARNING_RATE,
            DROPOUT,
            GREEDY,
            ATTENTION,
            VOCABULARY,
            WIDTH,
            WORD_UNITS,
            SENTENCE_UNITS,
            PIECE,
            WINDOW);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean needsReferences(Options options) {
        return false;
    }

    @Override
    public boolean prefersGpu() {
        return true;
    }

    @Override
    public ModelContents train(Training training) {
        Options options = training.options();
        Optional<ModelContents> base = training.base().map(Model::contents);
        Design design = base.map(Design::of).orElseGet(() -> design(options));
        double greedy = options.number(GREEDY);
        Course course = new Course(
                training.examples(),
                design,
                greedy,
                training.seed(),
                share -> training.progress(READ * share, "Labelling sentences"));
        if (!course.teaches()) {
            throw new PrecisException(
                    ErrorCode.EMPTY_INPUT,
                    "bi-han found no sentence to be better than another. Give it rows with references that share words with them, with ticked sentences, or with at least "
                            + Agreement.FEWEST_REVIEWS + " reviews of one item as their documents.");
        }
        Lexicon lexicon = base.map(contents -> new Lexicon(contents.words(Knowledge.WORDS)))
                .orElseGet(() -> course.lexicon(options.integer(VOCABULARY)));
        List<Lesson> lessons = course.lessons(lexicon);
        List<Lesson> dev = new Course(
                        training.dev(),
                        design,
                        greedy,
                        training.seed(),
                        share -> training.progress(READ, "Labelling the dev sentences"))
                .lessons(lexicon);

        Setup setup = new Setup(
                DataType.FLOAT,
                new RmsProp(options.number(LEARNING_RATE), 0.99, 1e-8),
                CLIP_NORM,
                options.number(DROPOUT),
                training.seed());
        Network network = Network.toTrain(setup, design, lexicon.size());
        if (base.isPresent()) {
            network.load(base.get());
        } else if (training.resumed().isEmpty()) {
            Weights.assign(network.embeddings(), embeddings(training, lessons, lexicon, design));
        }
        Network judge = Network.toUse(design, lexicon.size());
        int batch = Math.max(SMALLEST_BATCH, Math.min(LARGEST_BATCH, lessons.size() / FEWEST_STEPS));
        Schedule schedule = new Schedule(options.integer(EPOCHS), batch, STEPS_PER_CHECK, PATIENCE, AVERAGED_STEPS);
        new TrainingLoop<>(training, network.graph(), schedule, lessons, Lesson::length, network::encode)
                .run(
                        EMBEDDED,
                        ModelContents.EMPTY,
                        "Dev log likelihood",
                        () -> logLikelihood(
                                judge.load(Weights.addTo(ModelContents.EMPTY, network.graph())),
                                dev.isEmpty() ? lessons : dev));
        return design.addTo(Weights.addTo(ModelContents.EMPTY, network.graph()))
                .with(Knowledge.WORDS, lexicon.words())
                .with(Knowledge.REVIEWS, course.isOfReviews() ? 1 : 0);
    }

    private static Design design(Options options) {
        String attention = options.text(ATTENTION);
        return new Design(
                Traits.OF_WORD,
                Traits.OF_SENTENCE,
                options.integer(WIDTH),
                options.integer(WORD_UNITS),
                options.integer(SENTENCE_UNITS),
                List.of("both", "word").contains(attention),
                List.of("both", "sentence").contains(attention),
                options.integer(PIECE),
                options.integer(WINDOW));
    }

    private static float[] embeddings(Training training, List<Lesson> lessons, Lexicon lexicon, Design design) {
        List<int[]> texts = new ArrayList<>();
        for (int lesson = 0, words = 0; lesson < lessons.size() && words < MOST_EMBEDDED; lesson++) {
            texts.add(lessons.get(lesson).window().words());
            words += lessons.get(lesson).window().words().length;
        }
        return SkipGram.learn(
                texts,
                lexicon.size(),
                design.width(),
                training.seed(),
                share -> training.progress(READ + (EMBEDDED - READ) * share, "Learning word embeddings"));
    }

    /** Returns the mean over the sentences, which is Eq. 19 without its minus. */
    private static double logLikelihood(Network network, List<Lesson> lessons) {
        double sum = 0;
        int count = 0;
        for (List<Lesson> batch : Batches.inOrder(lessons, Lesson::length, LARGEST_BATCH)) {
            List<Verdict> verdicts =
                    network.judge(batch.stream().map(Lesson::window).toList());
            for (int lesson = 0; lesson < batch.size(); lesson++) {
                float[] labels = batch.get(lesson).sentences();
                for (int sentence = 0; sentence < labels.length; sentence++, count++) {
                    double chance = verdicts.get(lesson).chances()[sentence];
                    sum += labels[sentence] * Math.log(chance + 1e-9)
                            + (1 - labels[sentence]) * Math.log(1 - chance + 1e-9);
                }
            }
        }
        return sum / count;
    }
}
