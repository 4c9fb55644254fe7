package dev.precis.engine;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What reviews say of one thing, such as the room or the price. A review is a document, or a paragraph where there is
 * only one document.
 *
 * @param reviews how many of them raise it
 * @param outOf how many there are
 * @param summary of the sentences that mention it, one a line; empty where none does
 * @param mentions each review's first sentence on it, for the first {@link #MOST_MENTIONS} reviews
 */
public record Aspect(
        String name, int reviews, int outOf, String summary, List<Summary.Excerpt> sentences, List<Mention> mentions) {
    public static final int MOST_MENTIONS = 1_000;

    /** A sentence, placed as an {@link Summary.Excerpt} is. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Mention(
            int document,
            int start,
            int end,
            @Nullable String source,
            @Nullable Integer row) {}
}
