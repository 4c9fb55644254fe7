package dev.precis.engine.internal;

import dev.precis.api.Warning;
import dev.precis.api.language.Capability;
import dev.precis.api.language.ClauseOrder;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.Phrases;
import dev.precis.engine.Analysis;
import dev.precis.engine.Document;
import dev.precis.engine.ExtractedText;
import dev.precis.engine.internal.layout.Segment;
import dev.precis.runtime.Settings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reports how the engine reads a request's documents. */
final class Analysing {
    private Analysing() {}

    static Analysis run(List<Document> documents, String language, Catalog catalog, Settings settings) {
        Set<Warning> warnings = new LinkedHashSet<>();
        Input input = Input.read(documents, language, catalog, settings, warnings);
        CodePoints codePoints = new CodePoints(documents);
        List<Analysis.AnalysedSentence> sentences = new ArrayList<>();
        for (int document = 0; document < documents.size(); document++) {
            Installed<LanguagePack> pack = input.packs().get(document);
            for (Segment segment : input.segments().get(document)) {
                Optional<ClauseOrder.Clause> clause =
                        ask(pack, ClauseOrder.class, order -> order.clause(segment.text()));
                sentences.add(new Analysis.AnalysedSentence(
                        document,
                        codePoints.offsetOf(document, segment.start()),
                        codePoints.offsetOf(document, segment.end()),
                        segment.text(),
                        pack.call(() -> terms(segment.text(), pack.service())),
                        pack.id(),
                        segment.isBody(),
                        clause.map(ClauseOrder.Clause::isSov).orElse(null),
                        clause.map(found -> found.subject() == null
                                        ? ""
                                        : found.subject().in(segment.text()))
                                .orElse(null),
                        ask(pack, Phrases.class, parser -> phrases(segment.text(), parser))
                                .orElse(null)));
            }
        }
        return new Analysis(input.mainLanguage(), List.copyOf(warnings), sentences, ExtractedText.of(documents));
    }

    /** Returns what a capability finds, where the pack has it. */
    private static <C extends Capability, R> Optional<R> ask(
            Installed<LanguagePack> pack, Class<C> capability, Function<C, R> question) {
        return pack.call(() -> pack.service().capability(capability).map(question));
    }

    private static List<Analysis.AnalysedPhrase> phrases(String sentence, Phrases parser) {
        return parser.phrases(sentence).stream()
                .map(Analysis.AnalysedPhrase::of)
                .toList();
    }

    private static List<String> terms(String sentence, LanguagePack pack) {
        List<String> terms = new ArrayList<>();
        pack.tokenize(sentence, (start, end, term, stopWord) -> {
            if (!stopWord) {
                terms.add(term);
            }
        });
        return terms;
    }
}
