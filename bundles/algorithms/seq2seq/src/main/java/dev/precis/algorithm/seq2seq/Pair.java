package dev.precis.algorithm.seq2seq;

import dev.precis.networks.Lexicon;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A passage, and the keys of the words that a person wrote for it.
 *
 * @param standIns for each of those, the passage's form of the same word, or else the key itself
 */
record Pair(Source source, List<String> target, List<String> standIns) {
    Pair(Source source, List<String> target) {
        this(source, target, target);
    }

    /** Returns the line to teach. A word that the network cannot write is copied in the form that the passage has. */
    List<String> taught(Lexicon written) {
        return IntStream.range(0, target.size())
                .mapToObj(at -> (written.id(target.get(at)) == Lexicon.UNKNOWN ? standIns : target).get(at))
                .toList();
    }
}
