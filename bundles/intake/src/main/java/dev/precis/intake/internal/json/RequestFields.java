package dev.precis.intake.internal.json;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.AspectOptions;
import dev.precis.engine.Length;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Source;
import dev.precis.intake.Submission;
import dev.precis.intake.TableOptions;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers the fields of one request or row as they stream past, so that nothing over a limit is ever held. */
final class RequestFields {
    private static final int MOST_OPTIONS = 100;

    private final JsonCursor json;
    private final Settings settings;
    private final List<Source> sources = new ArrayList<>();
    private final Map<String, String> options;
    private final Map<String, String> parameters = new HashMap<>();
    private long characters;
    private @Nullable Object id;
    private String type = "";
    private String title = "";
    private @Nullable String text;
    private String algorithm;
    private String language;
    private Length length;
    private String query;
    private String model;
    private boolean explain;
    private int keyPhrases;
    private AspectOptions aspects;
    private TableOptions table = TableOptions.DEFAULTS;

    RequestFields(JsonCursor json, Settings settings, SummaryOptions defaults) {
        this.json = json;
        this.settings = settings;
        algorithm = defaults.algorithm();
        language = defaults.language();
        length = defaults.length();
        query = defaults.query();
        model = defaults.model();
        options = new HashMap<>(defaults.options());
        explain = defaults.explain();
        keyPhrases = defaults.keyPhrases();
        aspects = defaults.aspects();
    }

    /** A request's unknown field is refused, because a misspelt one would silently change the summary. */
    void readRequestField(String key) throws IOException {
        switch (key) {
            case "type" -> type = json.text();
            case "algorithm" -> algorithm = json.text();
            case "length" -> length = length();
            case "model" -> model = json.text();
            case "options" -> json.fields(name -> readValue(name, options));
            case "parameters" -> json.fields(name -> readValue(name, parameters));
            case "explain" -> explain = json.flag();
            case "keyPhrases" -> keyPhrases = keyPhrases();
            case "aspects" -> aspects = aspects();
            case "column" -> table = new TableOptions(json.text(), table.groupBy(), table.perRow());
            case "groupBy" -> table = new TableOptions(table.column(), json.text(), table.perRow());
            case "perRow" -> table = new TableOptions(table.column(), table.groupBy(), json.flag());
            case "documents", "language", "query", "id", "references" -> readRowField(key);
            default ->
                throw JsonCursor.malformed(
                        "There is no field \"" + key + "\". A request has: documents, algorithm, language,"
                                + " length, query, model, options, explain, keyPhrases, aspects, column, groupBy, perRow.");
        }
    }

    /** A row's unknown field is passed over, because rows come from exports that hold much else. */
    void readRowField(String key) throws IOException {
        switch (key.strip().toLowerCase(Locale.ROOT)) {
            case "id" -> id = json.scalar();
            case "documents" -> json.elements(this::readDocument);
            case "language" -> language = orElse(json.text(), language);
            case "query" -> query = orElse(json.text(), query);
            case "title" -> title = json.scalar().toString();
            case "text" -> text = counted(json.text());
            default -> json.skip();
        }
    }

    Optional<Object> id() {
        return Optional.ofNullable(id);
    }

    Submission submission() {
        if (type.isEmpty() && !parameters.isEmpty()) {
            throw JsonCursor.malformed(
                    "Only a job with a \"type\" has \"parameters\". An algorithm's go in \"options\".");
        }
        return new Submission(
                sources.isEmpty() && text != null ? List.of(new Source.Pasted(title, text)) : sources,
                table,
                new SummaryOptions(algorithm, language, length, query, model, options, explain, keyPhrases, aspects),
                type,
                parameters);
    }

    private void readDocument() throws IOException {
        settings.checkLimit(Setting.MAX_DOCUMENTS, sources.size() + 1L, "documents");
        Map<String, String> fields = new HashMap<>();
        if (json.isText()) {
            fields.put("text", counted(json.text()));
        } else {
            json.fields(written -> {
                String key = written.strip().toLowerCase(Locale.ROOT);
                if (key.equals("text") || key.equals("title") || key.equals("url")) {
                    fields.put(key, key.equals("text") ? counted(json.text()) : json.text());
                } else {
                    json.skip();
                }
            });
        }
        String url = fields.get("url");
        // Exports often give a text and the address that it came from; the text wins.
        json.expect(fields.containsKey("text") || url != null, "an object with \"text\" or \"url\"");
        sources.add(
                url != null && fields.getOrDefault("text", "").isBlank()
                        ? new Source.Link(url)
                        : new Source.Pasted(fields.getOrDefault("title", ""), fields.getOrDefault("text", "")));
    }

    private void readValue(String key, Map<String, String> values) throws IOException {
        json.expect(values.size() < MOST_OPTIONS, "one of at most " + MOST_OPTIONS + " options");
        values.put(key, json.scalar().toString());
    }

    private int keyPhrases() throws IOException {
        String given = json.scalar().toString();
        json.expect(!json.isText() && given.matches("true|false|\\d{1,9}"), "true, false or a whole number");
        return switch (given) {
            case "true" -> SummaryOptions.USUAL_KEY_PHRASES;
            case "false" -> 0;
            default -> Integer.parseInt(given);
        };
    }

    private AspectOptions aspects() throws IOException {
        if (json.isArray()) {
            List<String> names = new ArrayList<>();
            json.elements(() -> {
                json.expect(names.size() < MOST_OPTIONS, "one of a few aspects");
                names.add(json.text());
            });
            return new AspectOptions(0, names);
        }
        String given = json.scalar().toString();
        json.expect(
                json.isText() || given.matches("true|false|\\d{1,9}"),
                "true, false, a whole number or a list of names");
        return switch (given) {
            case "true" -> AspectOptions.USUAL;
            case "false" -> AspectOptions.NONE;
            default -> AspectOptions.parse(given);
        };
    }

    private Length length() throws IOException {
        List<Length> given = new ArrayList<>();
        json.fields(key -> {
            Optional<Length.Unit> unit = Arrays.stream(Length.Unit.values())
                    .filter(known -> known.id().equals(key))
                    .findFirst();
            if (unit.isEmpty() || !given.isEmpty()) {
                throw new PrecisException(
                        ErrorCode.INVALID_VALUE,
                        "\"length\" holds exactly one of: sentences, words, characters, ratio.");
            }
            given.add(new Length(unit.get(), json.number()));
        });
        return given.isEmpty() ? length : given.get(0);
    }

    private String counted(String value) {
        characters += value.codePointCount(0, value.length());
        settings.checkLimit(Setting.MAX_CHARACTERS, characters, "characters");
        return value;
    }

    private static String orElse(String value, String otherwise) {
        return value.isBlank() ? otherwise : value;
    }
}
