package dev.precis.language.japanese.align;

import dev.precis.api.language.Phrase;
import dev.precis.api.language.PhraseAligner;
import dev.precis.api.language.PhraseAligner.Link;
import dev.precis.api.language.PhraseAligner.Measure;
import dev.precis.api.language.PhraseAligner.Triple;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Links phrases by case, entity type, spelling and usage (Makino and Yamamoto, "Summarization by Analogy"). */
public final class JapaneseAligner implements PhraseAligner {
    private static final int NEAREST = 3;

    /** Below this, two words share no more than a chance context. */
    private static final double LEAST_SIMILARITY = 0.08;

    @Override
    public List<Triple> triples(List<Phrase> sentence) {
        List<Triple> triples = new ArrayList<>();
        for (Phrase noun : sentence) {
            boolean isArgument = !noun.predicate()
                    && !noun.terms().isEmpty()
                    && !noun.caseMarker().isEmpty()
                    && !noun.caseMarker().equals("の");
            if (isArgument
                    && noun.governor() != Phrase.NONE
                    && sentence.get(noun.governor()).predicate()) {
                String caseMarker = noun.caseMarker().equals("は") ? "が" : noun.caseMarker();
                triples.add(new Triple(
                        noun.head(), caseMarker, sentence.get(noun.governor()).head()));
            }
        }
        return triples;
    }

    @Override
    public Linker linker(Map<Triple, Integer> counts) {
        LinSimilarity similarity = new LinSimilarity(counts);
        return phrases -> {
            Function<String, List<Link>> predicates = byUsage(phrases, true, similarity);
            Function<String, List<Link>> nouns = byUsage(phrases, false, similarity);
            return example -> {
                List<Link> links = byForm(example, phrases);
                links.addAll((example.predicate() ? predicates : nouns).apply(example.head()));
                return links;
            };
        };
    }

    private static List<Link> byForm(Phrase example, List<Phrase> phrases) {
        List<Link> links = new ArrayList<>();
        List<Nearness> spelled = new ArrayList<>();

        for (int index = 0; index < phrases.size(); index++) {
            Phrase phrase = phrases.get(index);
            if (agreeInCase(example, phrase)) {
                links.add(new Link(index, Measure.CASE, 0));
            }
            if (example.entity() != null && example.entity() == phrase.entity()) {
                links.add(new Link(index, Measure.ENTITY, 0));
            }
            if (AbbreviationDistance.areComparable(example.core(), phrase.core())) {
                spelled.add(new Nearness(index, -AbbreviationDistance.between(example.core(), phrase.core())));
            }
        }
        links.addAll(nearest(spelled, Measure.EDIT_DISTANCE));
        return links;
    }

    /** Returns what links a word to the phrases that are used like it, among the predicates or among the rest. */
    private static Function<String, List<Link>> byUsage(
            List<Phrase> phrases, boolean predicates, LinSimilarity similarity) {
        List<String> heads = phrases.stream()
                .filter(phrase -> phrase.predicate() == predicates)
                .map(Phrase::head)
                .distinct()
                .toList();
        int[] headOfPhrase = phrases.stream()
                .mapToInt(phrase -> phrase.predicate() == predicates ? heads.indexOf(phrase.head()) : -1)
                .toArray();
        LinSimilarity.Comparison comparison = similarity.among(heads, predicates);
        // Similar examples share words.
        Map<String, List<Link>> linked = new HashMap<>();
        return word -> linked.computeIfAbsent(word, unused -> mostAlike(headOfPhrase, comparison.with(word)));
    }

    private static List<Link> mostAlike(int[] headOfPhrase, double[] byHead) {
        List<Nearness> alike = new ArrayList<>();
        for (int phrase = 0; phrase < headOfPhrase.length; phrase++) {
            if (headOfPhrase[phrase] >= 0 && byHead[headOfPhrase[phrase]] >= LEAST_SIMILARITY) {
                alike.add(new Nearness(phrase, byHead[headOfPhrase[phrase]]));
            }
        }
        return nearest(alike, Measure.SIMILARITY);
    }

    /** A predicate has no case particle, so its ending counts as one. So does a particle that a phrase could take. */
    private static boolean agreeInCase(Phrase example, Phrase phrase) {
        if (!example.caseMarker().isEmpty() && example.caseMarker().equals(phrase.caseMarker())) {
            return true;
        }
        for (Phrase.Use use : phrase.uses()) {
            if (use.form().equals(example.form())) {
                return true;
            }
        }
        return false;
    }

    /** Of equally near phrases, the earlier ranks first. */
    private static List<Link> nearest(List<Nearness> candidates, Measure measure) {
        candidates.sort(Comparator.comparingDouble(Nearness::value).reversed());
        return IntStream.range(0, Math.min(NEAREST, candidates.size()))
                .mapToObj(place -> new Link(candidates.get(place).phrase(), measure, place + 1))
                .toList();
    }

    private record Nearness(int phrase, double value) {}
}
