package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.api.language.LanguagePack;
import dev.precis.engine.Document;
import dev.precis.engine.Origin;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the pack for each document of a request. */
final class LanguageDetector {
    private static final int SAMPLE_PIECES = 3;
    private static final int PIECE_LENGTH = 330;
    /** A stray text shorter than this does not hold up the rest, and nor does a stray row of a table. A file does. */
    private static final int STRAY_LENGTH = 300;

    private final Catalog catalog;

    LanguageDetector(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Returns one pack per document, and adds to the warnings where it has doubts. */
    List<Installed<LanguagePack>> packsFor(List<Document> documents, String language, Collection<Warning> warnings) {
        Optional<Installed<LanguagePack>> named = catalog.pack(language);
        if (named.isEmpty()) {
            return detect(documents, warnings);
        }
        Installed<LanguagePack> pack = named.get();
        if (documents.stream().noneMatch(document -> looksLike(pack, document))) {
            warnings.add(new Warning(
                    "language_mismatch",
                    "The text does not look like " + pack.profile().name() + ", but was read as such."));
        }
        return Collections.nCopies(documents.size(), pack);
    }

    /** One piece nearly always confirms a language that the request names, at a third of the cost. */
    private static boolean looksLike(Installed<LanguagePack> pack, Document document) {
        return confidence(pack, sample(document, 1)) >= LanguagePack.RECOGNIZED
                || confidence(pack, sample(document, SAMPLE_PIECES)) >= LanguagePack.RECOGNIZED;
    }

    private List<Installed<LanguagePack>> detect(List<Document> documents, Collection<Warning> warnings) {
        List<Optional<Installed<LanguagePack>>> found =
                documents.stream().map(this::recognize).toList();
        Optional<Installed<LanguagePack>> commonest = found.stream()
                .flatMap(Optional::stream)
                .collect(Collectors.groupingBy(pack -> pack, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        int[] strays = IntStream.range(0, found.size())
                .filter(index -> found.get(index).isEmpty()
                        && documents.get(index).text().codePoints().anyMatch(Character::isLetter))
                .toArray();
        for (int stray : strays) {
            if (!isMinor(documents.get(stray)) || strays.length > documents.size() / 5) {
                throw Input.about(unrecognized(), documents, stray);
            }
        }
        Installed<LanguagePack> usual = commonest.orElseThrow(this::unrecognized);
        if (strays.length > 0) {
            warnings.add(new Warning(
                    "language_unrecognized",
                    "The language of " + strays.length + " of the " + documents.size()
                            + " documents was not recognized. They were read as "
                            + usual.profile().name() + "."));
        }
        return found.stream().map(pack -> pack.orElse(usual)).toList();
    }

    private static boolean isMinor(Document document) {
        Origin origin = document.origin();
        return origin == null ? document.text().length() < STRAY_LENGTH : origin.row() != null;
    }

    private Optional<Installed<LanguagePack>> recognize(Document document) {
        String sample = sample(document, SAMPLE_PIECES);
        Optional<Installed<LanguagePack>> best = Optional.empty();
        double highest = Math.nextDown(LanguagePack.RECOGNIZED);
        for (Installed<LanguagePack> pack : catalog.packs().values()) {
            double confidence = confidenceIfSound(pack, sample);
            if (confidence > highest) {
                highest = confidence;
                best = Optional.of(pack);
            }
        }
        return best;
    }

    /** Every pack is asked about every document, so a broken one must not fail requests in other languages. */
    private static double confidenceIfSound(Installed<LanguagePack> pack, String sample) {
        try {
            return confidence(pack, sample);
        } catch (PrecisException e) {
            return 0;
        }
    }

    static double confidence(Installed<LanguagePack> pack, String sample) {
        return pack.call(() -> {
            double confidence = pack.service().recognize(sample);
            if (!(confidence >= 0 && confidence <= 1)) {
                throw new BrokenContract("gave the confidence " + confidence);
            }
            return confidence;
        });
    }

    /** Takes pieces from all over a long text, because its opening may be a cover page or a foreign abstract. */
    private static String sample(Document document, int pieces) {
        String text = document.text();
        if (text.length() <= pieces * PIECE_LENGTH) {
            return text;
        }
        StringJoiner sample = new StringJoiner(" ");
        int stretch = text.length() / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            int start = piece * stretch + (stretch - PIECE_LENGTH) / 2;
            sample.add(text.substring(start, start + PIECE_LENGTH));
        }
        return sample.toString();
    }

    private PrecisException unrecognized() {
        String installed = catalog.packs().values().stream()
                .map(pack -> pack.profile().name() + " (" + pack.id() + ")")
                .collect(Collectors.joining(", "));
        return new PrecisException(
                ErrorCode.LANGUAGE_UNAVAILABLE,
                "The text is in none of the installed languages: " + installed
                        + ". If it is in one of them, name the language; otherwise an administrator can add a language pack."
                        + " Hindi typed in a legacy font such as Kruti Dev must be converted to Unicode first.");
    }
}
