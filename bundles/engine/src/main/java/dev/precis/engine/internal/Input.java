package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.api.language.LanguagePack;
import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import dev.precis.engine.internal.layout.Segment;
import dev.precis.engine.internal.layout.Segmenter;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The documents of a request, each cut into segments by its own language pack. */
record Input(List<Document> documents, List<Installed<LanguagePack>> packs, List<List<Segment>> segments) {
    private static final int MOST_WARNINGS = 20;

    /** Throws where the documents pass a limit, hold no words, or are in a language that has no pack. */
    static Input read(
            List<Document> documents, String language, Catalog catalog, Settings settings, Set<Warning> warnings) {
        check(documents, settings);
        List<Installed<LanguagePack>> packs = new LanguageDetector(catalog).packsFor(documents, language, warnings);
        List<List<Segment>> segments = new ArrayList<>(documents.size());
        for (int index = 0; index < documents.size(); index++) {
            Document document = documents.get(index);
            Installed<LanguagePack> pack = packs.get(index);
            segments.add(pack.call(() -> Segmenter.segment(document.text(), pack.service())));
            if (warnings.size() < MOST_WARNINGS) {
                warnings.addAll(warningsAbout(document, pack));
            }
        }
        return new Input(documents, packs, segments);
    }

    /** Returns a failure that says which document it concerns, where that is not obvious. */
    static PrecisException about(PrecisException failure, List<Document> documents, int index) {
        Origin origin = documents.get(index).origin();
        if (origin != null) {
            return failure.about(origin.row() == null ? origin.name() : origin.name() + ", row " + origin.row());
        }
        return documents.size() == 1 ? failure : failure.about("documents[" + index + "]");
    }

    static void check(List<Document> documents, Settings settings) {
        settings.checkLimit(Setting.MAX_DOCUMENTS, documents.size(), "documents");
        settings.checkLimit(Setting.MAX_CHARACTERS, characters(documents), "characters");
        if (documents.isEmpty()) {
            throw new PrecisException(
                    ErrorCode.EMPTY_INPUT, "There is nothing to summarize. Give at least one document.");
        }
        if (documents.stream().noneMatch(document -> Segmenter.hasWord(document.text()))) {
            PrecisException empty = new PrecisException(
                    ErrorCode.EMPTY_INPUT, "The text is empty or has no words. Give some text to summarize.");
            throw documents.size() == 1 ? about(empty, documents, 0) : empty;
        }
    }

    static long characters(List<Document> documents) {
        long characters = 0;
        for (Document document : documents) {
            characters += document.text().codePointCount(0, document.text().length());
        }
        return characters;
    }

    private static List<Warning> warningsAbout(Document document, Installed<LanguagePack> pack) {
        List<Warning> found = pack.call(() -> pack.service().inspect(document.text()));
        Origin origin = document.origin();
        return origin == null
                ? found
                : Stream.concat(origin.warnings().stream(), found.stream())
                        .map(warning -> new Warning(warning.code(), origin.name() + ": " + warning.detail()))
                        .toList();
    }

    /** Returns the indexes of the documents in each language, the language with the most text first. */
    List<List<Integer>> byLanguage() {
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int index = 0; index < documents.size(); index++) {
            groups.computeIfAbsent(packs.get(index).id(), language -> new ArrayList<>())
                    .add(index);
        }
        List<List<Integer>> sorted = new ArrayList<>(groups.values());
        sorted.sort(Comparator.comparingLong(group -> -size(group)));
        return sorted;
    }

    /** Returns the code of the language with the most text. */
    String mainLanguage() {
        return packs.get(byLanguage().get(0).get(0)).id();
    }

    /** Returns the number of chars in some of the documents. */
    long size(List<Integer> indexes) {
        long size = 0;
        for (int index : indexes) {
            size += documents.get(index).text().length();
        }
        return size;
    }
}
