package dev.precis.algorithm.auto;

import dev.precis.api.Option;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.Example;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Adapts the model in use to a corpus. Each row teaches the part for its own kind of input, and the rest are kept. */
@Component(service = Trainer.class)
public final class AutoTrainer implements Trainer {
    private static final Option PASSES =
            Option.integer("passes", "How often the network for each kind of input goes over its rows.", 8, 0, 50);
    private static final Option AFRESH = Option.flag(
            "afresh",
            "Forgets what the base model knows of the corpus's kinds of input. Needs thousands of rows.",
            false);
    private static final Descriptor DESCRIPTOR = new Descriptor(
            Auto.ID, "Automatic", "Learns which words and sentences your summaries keep.", PASSES, AFRESH);

    /** Summarized reports are scarce, so an article of this many sentences stands in for one, with no positions. */
    private static final int SHORTEST_STAND_IN = 30;
    /** The share of a run's time that goes into reading. */
    private static final double READING = 0.5;

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean extendsActiveModel() {
        return true;
    }

    @Override
    public boolean isLanguageNeutral() {
        return true;
    }

    @Override
    public ModelContents train(Training training) {
        Map<Kind, Scorer> scorers = new EnumMap<>(Kind.class);
        training.base()
                .ifPresent(base -> scorers.putAll(Scorers.read(base.contents()).byKind()));
        Function<Kind, Scorer> start = kind ->
                training.options().flag(AFRESH) || !scorers.containsKey(kind) ? Scorer.untrained() : scorers.get(kind);
        Map<Kind, Learner> learners = read(training, start);
        int done = 0;
        for (Map.Entry<Kind, Learner> learner : learners.entrySet()) {
            Kind kind = learner.getKey();
            float[] network = fit(
                    kind,
                    learner.getValue(),
                    start.apply(kind).network(),
                    training,
                    READING + (1 - READING) * done++ / learners.size());
            scorers.put(kind, new Scorer(learner.getValue().weights(), network));
        }
        Scorer any = scorers.values().iterator().next();
        Stream.of(Kind.values()).forEach(kind -> scorers.putIfAbsent(kind, any));
        return new Scorers(scorers).contents();
    }

    private static Map<Kind, Learner> read(Training training, Function<Kind, Scorer> start) {
        List<Example> examples = training.examples();
        List<Integer> order =
                IntStream.range(0, examples.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(order, new Random(training.seed()));
        Map<Kind, Learner> learners = new EnumMap<>(Kind.class);
        for (int read = 0; read < order.size(); read++) {
            training.progress(READING * read / order.size(), "Learning word weights");
            Example example = examples.get(order.get(read));
            Kind own = Kind.of(example.text(), 1);
            boolean standsIn = own == Kind.ARTICLE && example.text().sentences().size() >= SHORTEST_STAND_IN;
            for (Kind kind : standsIn ? List.of(own, Kind.REPORT) : List.of(own)) {
                learners.computeIfAbsent(kind, absent -> new Learner(kind, start.apply(kind)))
                        .learn(example.text(), example.references());
            }
        }
        return learners;
    }

    private static float[] fit(Kind kind, Learner learner, float[] base, Training training, double share) {
        NetworkFitter fitter = new NetworkFitter(base, learner.lessons(), training.seed());
        int passes = training.options().integer(PASSES);
        for (int pass = 0; pass < passes; pass++) {
            training.progress(share, "Fitting the network: " + kind.id());
            training.plot("Error: " + kind.id(), "passes", pass + 1, fitter.pass(pass, passes));
        }
        training.score("Sentences: " + kind.id(), learner.sentences());
        return fitter.network();
    }
}
