package dev.precis.intake.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.precis.api.PrecisException;
import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.RowRequest;
import dev.precis.intake.Submission;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a request, or one line of a batch. */
public final class RequestJson {
    private static final int DEEPEST_NESTING = 50;
    /** Jackson's messages end in advice about its own settings and a second copy of the position. */
    private static final Pattern JACKSON_ADVICE =
            Pattern.compile(" \\((start marker|for \\w+ starting) at.*|: (enable|maybe).*", Pattern.DOTALL);

    private final Settings settings;
    private final JsonFactory factory;

    public RequestJson(Settings settings) {
        this.settings = settings;
        factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        // The limit counts code points, which take up to two chars.
                        .maxStringLength(
                                (int) Math.min(Integer.MAX_VALUE, 2L * settings.get(Setting.MAX_CHARACTERS) + 100_000))
                        .maxNestingDepth(DEEPEST_NESTING)
                        .build())
                // Python writes NaN for a missing number, in fields that are not ours.
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
    }

    public Submission request(InputStream body) {
        try (JsonParser parser = factory.createParser(body)) {
            JsonCursor json = new JsonCursor(parser);
            RequestFields fields = new RequestFields(json, settings, SummaryOptions.DEFAULTS);
            json.root(fields::readRequestField);
            return fields.submission();
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    /** Reads a row, and then its sources. One without an id, or broken before its id, goes by its line number. */
    public RowRequest row(
            String line, long lineNumber, SummaryOptions defaults, Function<Submission, List<Document>> read) {
        RequestFields fields = null;
        try (JsonParser parser = factory.createParser(line)) {
            JsonCursor json = new JsonCursor(parser);
            fields = new RequestFields(json, settings, defaults);
            json.root(fields::readRowField);
            Submission submission = fields.submission();
            return RowRequest.of(fields.id().orElse(lineNumber), submission.options(), () -> read.apply(submission));
        } catch (IOException | PrecisException e) {
            PrecisException failure = e instanceof IOException broken ? refusal(broken) : (PrecisException) e;
            Object id = fields == null ? lineNumber : fields.id().orElse(lineNumber);
            return RowRequest.refused(id, failure.about("Line " + lineNumber));
        }
    }

    /** Returns the strings and lists of strings in a row, as far as it can be read. */
    public Map<String, List<String>> texts(String line) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        try (JsonParser parser = factory.createParser(line)) {
            JsonCursor json = new JsonCursor(parser);
            json.root(key -> texts.put(key, json.texts()));
        } catch (IOException | PrecisException reportedByRow) {
            // Reading the row itself says what is wrong with it.
        }
        return texts;
    }

    private PrecisException refusal(IOException failure) {
        if (failure instanceof StreamConstraintsException limit) {
            return limit.getOriginalMessage().startsWith("String")
                    ? settings.limitExceeded(Setting.MAX_CHARACTERS, "characters")
                    : JsonCursor.malformed("The JSON is nested more than " + DEEPEST_NESTING
                            + " deep, or has an overlong key or number.");
        }
        if (failure instanceof JsonProcessingException syntax) {
            JsonLocation at = Objects.requireNonNullElse(syntax.getLocation(), JsonLocation.NA);
            String line = at.getLineNr() > 1 ? "line " + at.getLineNr() + ", " : "";
            return JsonCursor.malformed("The JSON is broken at " + line + "column " + at.getColumnNr() + ": "
                    + JACKSON_ADVICE.matcher(syntax.getOriginalMessage()).replaceFirst("") + ".");
        }
        return JsonCursor.malformed(
                failure instanceof CharConversionException
                        ? "The JSON is not in UTF-8."
                        : "The request was cut off before its end.");
    }
}
