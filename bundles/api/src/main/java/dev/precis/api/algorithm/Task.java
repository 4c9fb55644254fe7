package dev.precis.api.algorithm;

import dev.precis.api.Options;
import dev.precis.api.Warning;
import dev.precis.api.text.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/** One call of an algorithm: what it is given, and where it leaves remarks. */
@ProviderType
public interface Task {
    /** Returns the input, which has at least one sentence. */
    Text text();

    Budget budget();

    /** Returns the question or topic that the reader cares about. */
    Optional<String> query();

    /** Returns the ids of the query's terms in the text. It warns where the text has none of them, so call it once. */
    default int[] queryTerms() {
        // The stem of a query's word may be one that the text has only as a stop word, as with "cans" and "can".
        int[] terms = Arrays.stream(query().map(text()::termsOf).orElse(new int[0]))
                .filter(term -> text().matrix().sentenceFrequency(term) > 0)
                .toArray();
        if (query().isPresent() && terms.length == 0) {
            warn(Warning.queryUnmatched(text().pack().language().name()));
        }
        return terms;
    }

    Options options();

    /** Returns the model that the request named, or else the algorithm's preferred one for this language. */
    Optional<Model> model();

    void warn(Warning warning);

    /** Tells the reader, in one line, why it went about this input as it did. */
    void giveReason(String reason);

    /** Offers an explanation, which is only made where the reader asked for one. */
    void explain(Supplier<Explanation> explanation);
}
