package dev.precis.intake.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reads the elements of a JSON array, or a run of indented objects. Unlike lines, they end at the first broken one. */
final class Elements implements Records {
    private final JsonFactory factory;
    private final JsonParser parser;
    private final int longest;

    Elements(Reader reader, int longest) {
        this.longest = longest;
        factory = JsonFactory.builder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxStringLength(longest).build())
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        try {
            parser = factory.createParser(reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable Item next() throws IOException {
        try {
            JsonToken token = parser.nextToken();
            while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
                token = parser.nextToken();
            }
            return token == null ? null : copy();
        } catch (JsonProcessingException e) {
            throw JsonCursor.malformed("The JSON is broken or has an overlong text at line "
                    + parser.currentLocation().getLineNr() + ", and no later row can be read.");
        }
    }

    /** A number is copied as it is written, so that one out of range spoils only its own row. */
    private void copyToken(JsonGenerator copy) throws IOException {
        if (parser.currentToken().isNumeric()) {
            copy.writeNumber(parser.getText());
        } else {
            copy.copyCurrentEvent(parser);
        }
    }

    private Item copy() throws IOException {
        long line = parser.currentTokenLocation().getLineNr();
        StringWriter text = new StringWriter();
        JsonGenerator copy = factory.createGenerator(text);
        int depth = 0;
        do {
            depth += parser.currentToken().isStructStart()
                    ? 1
                    : parser.currentToken().isStructEnd() ? -1 : 0;
            if (text.getBuffer().length() <= longest) {
                copyToken(copy);
            }
        } while (depth > 0 && parser.nextToken() != null);
        copy.close();
        boolean overlong = text.getBuffer().length() > longest;
        return new Item(line, overlong ? "" : text.toString(), overlong);
    }
}
