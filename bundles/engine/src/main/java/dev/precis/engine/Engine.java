package dev.precis.engine;

import dev.precis.api.Option;
import java.util.List;

/** The summarizer that works on the calling thread, with the algorithms and languages installed in this process. */
public interface Engine extends Summarizer {
    /** Returns the version of Precis itself. */
    String version();

    /** Returns {@code auto} first, and then the rest by id. */
    List<AlgorithmInfo> algorithms();

    List<LanguageInfo> languages();

    /** Throws where the options could suit no input, so that a command can stop before it reads any. */
    void check(SummaryOptions options);

    /**
     * Calls a listener after each change of the algorithms, languages or models, on the thread that made the change.
     *
     * @return what to run to stop listening
     */
    Runnable onChange(Runnable listener);

    /** An installed algorithm, with the codes of the languages that it runs in and the names of its models. */
    record AlgorithmInfo(
            String id,
            String version,
            String name,
            String description,
            List<String> languages,
            boolean generates,
            boolean prefersGpu,
            boolean batchesCalls,
            List<Option> options,
            List<String> models) {}

    /** An installed language pack. Its id is the language's code. */
    record LanguageInfo(String id, String version, String name) {}
}
