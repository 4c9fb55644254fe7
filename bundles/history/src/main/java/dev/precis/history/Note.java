package dev.precis.history;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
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
        List<String> sources,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Aspect> aspects) {

    /** What reviews say of one thing, one sentence a line, and how many of how many raise it. */
    public record Aspect(String name, int reviews, int outOf, String summary) {}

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
                sources,
                aspects);
    }
}
