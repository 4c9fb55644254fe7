package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Algorithm;
import dev.precis.mallet.Topics;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** The paper's KL baseline: the less a sentence's topics diverge from the whole input's (Eq. 10), the better. */
@Component(service = Algorithm.class)
public final class KlBased extends TopicRater {
    public KlBased() {
        super(
                "kl",
                "KL divergence",
                "A baseline that takes the sentences whose topics are most like the whole text's.");
    }

    /** Without the second factor, a sentence with no words would win: its even spread is close to any whole. */
    @Override
    double[] rate(Topics topics, int sentenceCount) {
        return IntStream.range(0, sentenceCount)
                .mapToDouble(sentence -> topics.closeness(sentence) * topics.evidence(sentence))
                .toArray();
    }
}
