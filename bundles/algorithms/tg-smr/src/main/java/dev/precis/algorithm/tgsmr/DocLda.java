package dev.precis.algorithm.tgsmr;

import dev.precis.api.algorithm.Algorithm;
import dev.precis.mallet.Best;
import dev.precis.mallet.Topics;
import org.osgi.service.component.annotations.Component;

/** The paper's Doc-LDA baseline: the topics take turns, the largest first, each with its most typical sentence left. */
@Component(service = Algorithm.class)
public final class DocLda extends TopicRater {
    public DocLda() {
        super("doc-lda", "Doc-LDA", "A baseline that takes the most typical sentence of each main topic in turn.");
    }

    @Override
    double[] rate(Topics topics, int sentenceCount) {
        int[] turns = new int[topics.count()];
        int[] largestFirst = Best.of(topics.count(), topics.count(), topics::share);
        for (int place = 0; place < largestFirst.length; place++) {
            turns[largestFirst[place]] = place + 1;
        }
        int[] leading = new int[sentenceCount];
        double[] shares = new double[sentenceCount];
        for (int sentence = 0; sentence < sentenceCount; sentence++) {
            for (int topic : topics.leading(sentence, 1)) {
                leading[sentence] = topic;
                shares[sentence] = topics.share(sentence, topic);
            }
        }
        double[] scores = new double[sentenceCount];
        for (int sentence : Scores.descending(shares)) {
            if (shares[sentence] > 0) {
                scores[sentence] = 1.0 / turns[leading[sentence]];
                turns[leading[sentence]] += topics.count();
            }
        }
        return scores;
    }
}
