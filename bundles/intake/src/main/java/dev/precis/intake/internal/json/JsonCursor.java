package dev.precis.intake.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads typed values from a stream of JSON, and names the field where one has another type. */
final class JsonCursor {
    private final JsonParser parser;

    JsonCursor(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads the value at the cursor, given its key. */
    interface FieldReader {
        void read(String key) throws IOException;
    }

    /** Reads the element at the cursor. */
    interface ElementReader {
        void read() throws IOException;
    }

    /** Reads the one object that the input holds. */
    void root(FieldReader reader) throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw malformed("Expected a JSON object, such as {\"documents\": [{\"text\": \"...\"}]}.");
        }
        fields(reader);
        if (parser.nextToken() != null) {
            throw malformed("Something follows the JSON object. Send one object at a time.");
        }
    }

    /** A field whose value is null counts as absent. */
    void fields(FieldReader reader) throws IOException {
        expect(parser.currentToken() == JsonToken.START_OBJECT, "an object");
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                reader.read(key);
            }
        }
    }

    void elements(ElementReader reader) throws IOException {
        expect(isArray(), "an array");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            reader.read();
        }
    }

    boolean isArray() {
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    boolean isText() {
        return parser.currentToken() == JsonToken.VALUE_STRING;
    }

    String text() throws IOException {
        expect(isText(), "a string");
        return parser.getText();
    }

    /** Returns a string, or the strings in an array, and passes over all else. */
    List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        if (isText()) {
            texts.add(text());
        } else if (isArray()) {
            elements(() -> texts.addAll(texts()));
        } else {
            skip();
        }
        return texts;
    }

    double number() throws IOException {
        expect(parser.currentToken().isNumeric(), "a number");
        return parser.getDoubleValue();
    }

    boolean flag() {
        expect(parser.currentToken().isBoolean(), "true or false");
        return parser.currentToken() == JsonToken.VALUE_TRUE;
    }

    /** Returns a string as a String, a number as a Number, and true or false as a String. */
    Object scalar() throws IOException {
        expect(parser.currentToken().isScalarValue(), "a string, a number, true or false");
        try {
            return parser.currentToken().isNumeric() ? parser.getNumberValueExact() : parser.getText();
        } catch (NumberFormatException e) {
            throw malformed(
                    parser.getParsingContext().pathAsPointer() + " is a number out of all range. Send it as a string.");
        }
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    void expect(boolean met, String expected) {
        if (!met) {
            throw malformed(parser.getParsingContext().pathAsPointer() + " must be " + expected + ".");
        }
    }

    static PrecisException malformed(String detail) {
        return new PrecisException(ErrorCode.MALFORMED_REQUEST, detail);
    }
}
