package dev.precis.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.precis.api.Warning;
import dev.precis.api.algorithm.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a request.
 *
 * @param summary one sentence a line, in reading order
 * @param language the code of the language that most of the input is in
 * @param reason one line on why the algorithm went about this input as it did, where it gives one
 * @param sentences where each line came from; empty where the text was generated
 * @param keyPhrases the best first, or null where none were asked for
 * @param aspects the digest of reviews, or null where none was asked for
 * @param documents the text that offsets refer to, where it was extracted from files or links
 */
public record Summary(
        String summary,
        String language,
        AlgorithmVersion algorithm,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reason,
        @Nullable String model,
        boolean generated,
        List<Warning> warnings,
        List<Excerpt> sentences,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<KeyPhrase> keyPhrases,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Aspect> aspects,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ExtractedText> documents,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Explanation> explanations) {

    /** An algorithm's id and the version of its bundle. */
    public record AlgorithmVersion(String id, String version) {}

    /**
     * One sentence of the summary. Its offsets count code points in its document's text.
     *
     * @param text that span, with wrapped lines rejoined
     * @param shortened whether the span is only the start of a sentence, so that the summary adds an ellipsis
     * @param source the name of its file or link
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Excerpt(
            int document,
            int start,
            int end,
            String text,
            double score,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shortened,
            @Nullable String source,
            @Nullable Integer page,
            @Nullable Integer row) {}
}
