package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Batcher;
import dev.precis.networks.Setup;
import java.util.List;

/** A model that is ready for use, by any number of threads. */
record Writer(Rater rater, Style style, Glossary glossary, Batcher<Beam.Order, List<Line>> searches) {
    private static final int MOST_PASSAGES_AT_ONCE = 8;

    static Writer of(ModelContents contents) {
        Glossary glossary = new Glossary(contents);
        Network network = Network.of(Setup.forUse(), glossary, contents);
        return new Writer(
                new Rater(contents),
                Style.of(contents),
                glossary,
                new Batcher<>(MOST_PASSAGES_AT_ONCE, order -> 1, () -> orders -> Beam.search(network, orders)));
    }
}
