package dev.precis.api.algorithm;

import dev.precis.api.language.Capability;
import dev.precis.api.text.Text;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A way to summarize. Implement one of the three kinds, and register it as an OSGi service of this type. It is called
 * from many threads at once, and must give the same result for the same task.
 *
 * <p>The host applies length budgets, removes duplicates, breaks ties and restores reading order.
 */
@ConsumerType
public sealed interface Algorithm permits SentenceRater, SentenceChooser, TextGenerator {
    Descriptor descriptor();

    /** Returns what a language pack must offer for this algorithm to run in its language. */
    default Set<Class<? extends Capability>> requiredCapabilities() {
        return Set.of();
    }

    /** Says whether it runs only in a language for which it has a {@link Model}. */
    default boolean needsModel() {
        return false;
    }

    /** Returns the id of the algorithm whose models it runs on. */
    default String modelsOf() {
        return descriptor().id();
    }

    /**
     * Says whether a model is meant for this kind of input. A request that names no model gets the first that is, of
     * the active one and then the shipped ones; where none is, it gets the first.
     */
    default boolean suits(Model model, Text text) {
        return true;
    }

    /** Says whether it heeds {@link Task#query} itself. Otherwise the host tilts a rater's scores towards the query. */
    default boolean readsQuery() {
        return false;
    }

    /** Says whether it runs much faster on a GPU. Its work then goes to a GPU worker while one is up. */
    default boolean prefersGpu() {
        return false;
    }

    /** Says whether it serves calls that wait at the same time together. A batch then makes many more than it has cores. */
    default boolean batchesCalls() {
        return false;
    }
}
