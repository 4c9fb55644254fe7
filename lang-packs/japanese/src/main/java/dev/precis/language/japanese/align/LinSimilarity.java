package dev.precis.language.japanese.align;

import dev.precis.api.language.PhraseAligner.Triple;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Lin's similarity (1998): the share of two words' information that lies in the contexts they have in common. A noun's
 * contexts are the (case, predicate) pairs that it was seen with, and a predicate's are the (case, noun) pairs.
 */
final class LinSimilarity {
    private final Map<String, Contexts> ofNouns;
    private final Map<String, Contexts> ofPredicates;

    LinSimilarity(Map<Triple, Integer> counts) {
        Map<String, Integer> byCase = new HashMap<>();
        Map<String, Integer> byNoun = new HashMap<>();
        Map<String, Integer> byPredicate = new HashMap<>();
        counts.forEach((triple, count) -> {
            byCase.merge(triple.caseMarker(), count, Integer::sum);
            byNoun.merge(nounContext(triple), count, Integer::sum);
            byPredicate.merge(predicateContext(triple), count, Integer::sum);
        });
        Map<String, Map<String, Double>> nouns = new HashMap<>();
        Map<String, Map<String, Double>> predicates = new HashMap<>();
        counts.forEach((triple, count) -> {
            double expected = (double) byNoun.getOrDefault(nounContext(triple), 0)
                    * byPredicate.getOrDefault(predicateContext(triple), 0)
                    / byCase.getOrDefault(triple.caseMarker(), 1);
            double information = Math.log(count / expected);
            if (information > 0) {
                nouns.computeIfAbsent(triple.noun(), word -> new HashMap<>())
                        .put(predicateContext(triple), information);
                predicates
                        .computeIfAbsent(triple.predicate(), word -> new HashMap<>())
                        .put(nounContext(triple), information);
            }
        });
        ofNouns = numbered(nouns);
        ofPredicates = numbered(predicates);
    }

    /** Returns what compares any word with each of these at once. */
    Comparison among(List<String> words, boolean arePredicates) {
        return new Comparison(arePredicates ? ofPredicates : ofNouns, words);
    }

    private static String nounContext(Triple triple) {
        return triple.noun() + ' ' + triple.caseMarker();
    }

    private static String predicateContext(Triple triple) {
        return triple.caseMarker() + ' ' + triple.predicate();
    }

    private static Map<String, Contexts> numbered(Map<String, Map<String, Double>> words) {
        Map<String, Integer> ids = new HashMap<>();
        Map<String, Contexts> numbered = new HashMap<>();
        words.forEach((word, information) -> {
            SortedMap<Integer, Double> byId = new TreeMap<>();
            information.forEach(
                    (context, value) -> byId.put(ids.computeIfAbsent(context, unused -> ids.size()), value));
            numbered.put(word, new Contexts(byId));
        });
        return numbered;
    }

    /** One word's contexts in order of their ids, and the information in each. */
    private static final class Contexts {
        static final Contexts NONE = new Contexts(new TreeMap<>());

        private final int[] ids;
        private final double[] information;
        private final double total;

        Contexts(SortedMap<Integer, Double> byId) {
            ids = byId.keySet().stream().mapToInt(Integer::intValue).toArray();
            information =
                    byId.values().stream().mapToDouble(Double::doubleValue).toArray();
            total = Arrays.stream(information).sum();
        }

        int idLimit() {
            return ids.length == 0 ? 0 : ids[ids.length - 1] + 1;
        }
    }

    /** Some words, listed under their contexts. A common verb has thousands, too many to go through for each pair of words. */
    static final class Comparison {
        private final Map<String, Contexts> known;
        private final List<Contexts> words;

        /** For each context, its entries as a list that is linked from the latest back. Entry 0 ends a list. */
        private final int[] latest;

        private final int[] earlier;
        private final int[] wordOfEntry;
        private final double[] information;

        private Comparison(Map<String, Contexts> known, List<String> spelled) {
            this.known = known;
            words = spelled.stream()
                    .map(word -> known.getOrDefault(word, Contexts.NONE))
                    .toList();
            latest = new int[words.stream().mapToInt(Contexts::idLimit).max().orElse(0)];
            earlier =
                    new int[1 + words.stream().mapToInt(word -> word.ids.length).sum()];
            wordOfEntry = new int[earlier.length];
            information = new double[earlier.length];
            for (int word = 0, entry = 1; word < words.size(); word++) {
                Contexts contexts = words.get(word);
                for (int at = 0; at < contexts.ids.length; at++, entry++) {
                    earlier[entry] = latest[contexts.ids[at]];
                    latest[contexts.ids[at]] = entry;
                    wordOfEntry[entry] = word;
                    information[entry] = contexts.information[at];
                }
            }
        }

        /** Returns each word's similarity to another, from 0 to 1. It is 0 where either was never counted. */
        double[] with(String other) {
            Contexts theirs = known.getOrDefault(other, Contexts.NONE);
            double[] shared = new double[words.size()];
            for (int at = 0; at < theirs.ids.length && theirs.ids[at] < latest.length; at++) {
                for (int entry = latest[theirs.ids[at]]; entry > 0; entry = earlier[entry]) {
                    shared[wordOfEntry[entry]] += theirs.information[at] + information[entry];
                }
            }
            Arrays.setAll(
                    shared, word -> shared[word] == 0 ? 0 : shared[word] / (theirs.total + words.get(word).total));
            return shared;
        }
    }
}
