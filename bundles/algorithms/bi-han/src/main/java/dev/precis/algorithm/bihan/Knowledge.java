package dev.precis.algorithm.bihan;

import dev.precis.algorithm.bihan.network.Design;
import dev.precis.algorithm.bihan.network.Network;
import dev.precis.algorithm.bihan.network.Verdict;
import dev.precis.algorithm.bihan.network.Window;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Batcher;
import dev.precis.networks.Lexicon;
import dev.precis.networks.Weights;

/** A model, ready for any number of threads. Windows that wait for its network go through together. */
final class Knowledge {
    static final String WORDS = "words";
    static final String REVIEWS = "reviews";

    /** About 35 news stories. A pass makes thousands of ND4J calls however small it is, and takes 2 kB for each word. */
    private static final int BATCH_SIZE = 32_000;

    final Design design;
    private final Lexicon lexicon;
    private final Batcher<Window, Verdict> batcher;

    Knowledge(ModelContents contents) {
        design = Design.of(contents);
        lexicon = new Lexicon(contents.words(WORDS));
        batcher = new Batcher<>(
                BATCH_SIZE,
                Window::size,
                () -> Network.toUse(design, lexicon.size()).load(contents)::judge);
    }

    static boolean isOfReviews(ModelContents contents) {
        return Weights.read(contents, REVIEWS, 1)[0] > 0;
    }

    Verdict judge(Reading reading, int[] aspects) {
        return reading.join(batcher.run(reading.encode(lexicon::id, aspects, true)));
    }
}
