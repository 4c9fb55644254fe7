package dev.precis.history;

import dev.precis.api.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A summary as it is kept and passed on. It stands alone: it names its sources, and holds no more of their text. Its
 * fields are a stored format and the JSON export.
 *
 * @param query the focus that was asked for, or empty
 * @param summary one sentence a line
 * @param model null where the algorithm used none
 * @param sources the names of the files and the links
 */
public record Note(
        String title,
        String query,
        String summary,
        String language,
        String algorithm,
        String algorithmVersion,
        @Nullable String model,
        boolean generated,
        List<Warning> warnings,
        List<Sentence> sentences,
        List<String> keyPhrases,
        List<String> sources) {
    /** A line of the summary, and as much as is known of where it came from. */
    public record Sentence(
            String text,
            @Nullable String source,
            @Nullable Integer page,
            @Nullable Integer row) {}

    public Note withTitle(String title) {
        return new Note(
                title,
                query,
                summary,
                language,
                algorithm,
                algorithmVersion,
                model,
                generated,
                warnings,
                sentences,
                keyPhrases,
                sources);
    }
}
