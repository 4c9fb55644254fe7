package dev.precis.algorithm.seq2seq;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The words of a passage that deny or doubt others. A line takes such a word just where it takes what that governs. */
final class Negations {
    /** These come on top of the pack's negations. */
    private static final Set<String> DOUBTS = Set.of(
            "nobody nothing deny denies denied denying false falsely failed refused alleged allegedly if unless whether 否定 否認"
                    .split(" "));

    private static final Set<String> CONDITIONS = Set.of("if", "unless");

    /** Japanese denies what comes before, and its clauses have too few commas to go by. */
    private static final int MOST_WORDS_BACK = 4;

    private final List<Scope> scopes = new ArrayList<>();

    /** A negation's place, and those of the content words that it governs, the nearest first. */
    private record Scope(int negation, List<Integer> governed) {}

    /** Takes whether a negation governs the rest of its clause, rather than the words before it. */
    Negations(List<Word> words, boolean forwards) {
        int step = forwards ? 1 : -1;
        for (int place = 0; place < words.size(); place++) {
            if (words.get(place).negation() || DOUBTS.contains(words.get(place).key())) {
                List<Integer> governed = new ArrayList<>();
                // A condition governs the main clause too.
                boolean condition = CONDITIONS.contains(words.get(place).key());
                for (int at = place + step;
                        at >= 0
                                && at < words.size()
                                && (condition || !words.get(at).isPunctuation());
                        at += step) {
                    if (words.get(at).isContent() && (forwards || governed.size() < MOST_WORDS_BACK)) {
                        governed.add(at);
                    }
                }
                scopes.add(new Scope(place, governed));
            }
        }
    }

    boolean areKeptIn(Line line) {
        Set<Integer> places = line.steps().stream().map(Line.Step::place).collect(Collectors.toSet());
        return scopes.stream()
                .filter(scope -> !scope.governed().isEmpty())
                .allMatch(scope -> places.contains(scope.negation())
                        ? places.contains(scope.governed().get(0))
                        : scope.governed().stream().noneMatch(places::contains));
    }
}
