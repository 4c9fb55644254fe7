package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes one summary: takes the best-rated passages in turn, and keeps each line that repeats nothing. */
final class Composition {
    /** So many passages beyond twice those needed are tried, before the summary stays short. */
    private static final int SPARE_PASSAGES = 3;

    /** No run of so many words comes in two lines. */
    private static final int PHRASE = 3;

    /** A sentence is passed over where the passages before it hold more than this share of its terms. */
    private static final double MOST_OVERLAP = 0.6;

    /** These are on the rater's scale of log odds. */
    private static final double QUERY_WEIGHT = 8;

    private static final double FURNITURE_PENALTY = 20;
    private static final double LEANING_PENALTY = 0.5;

    private final Writer writer;
    private final Article article;
    private final Budget budget;
    private final int beamWidth;
    private final List<Integer> ranking;
    private final BitSet taken = new BitSet();
    private final BitSet covered = new BitSet();
    private final Set<List<String>> said = new HashSet<>();
    private int nextRank;
    private long room;

    /** A finished line with its passage. */
    record Written(Spelling spelling, Line line) {
        String text() {
            return spelling.of(line);
        }
    }

    Composition(Writer writer, Article article, int[] queryTerms, Budget budget, int beamWidth) {
        this.writer = writer;
        this.article = article;
        this.budget = budget;
        this.beamWidth = beamWidth;
        room = budget.amount();
        double[] ratings = IntStream.range(0, article.size())
                .mapToDouble(sentence -> rate(sentence, queryTerms))
                .toArray();
        ranking = IntStream.range(0, ratings.length)
                .boxed()
                .sorted(Comparator.comparingDouble(sentence -> -ratings[sentence]))
                .toList();
    }

    String bestSentence() {
        return article.sentence(ranking.get(0)).text();
    }

    /** Returns up to so many lines, in the order of their passages. */
    List<Written> write(int wanted) {
        List<Written> lines = new ArrayList<>();
        int tries = 2 * wanted + SPARE_PASSAGES;
        for (List<Beam.Order> orders = next(wanted);
                !orders.isEmpty();
                orders = next(Math.min(tries, wanted - lines.size()))) {
            tries -= orders.size();
            List<List<Line>> found = writer.searches().run(orders.stream());
            for (int index = 0; index < orders.size(); index++) {
                Spelling spelling = orders.get(index).spelling();
                found.get(index).stream()
                        .filter(line -> admits(spelling, line))
                        .findFirst()
                        .ifPresent(line -> {
                            said.addAll(phrases(line));
                            room -= spelling.cost(line, budget.unit())
                                    + (budget.unit() == Budget.Unit.CHARACTERS ? 1 : 0);
                            lines.add(new Written(spelling, line));
                        });
            }
        }
        lines.sort(
                Comparator.comparingInt(written -> written.spelling().passage().start()));
        return lines;
    }

    private boolean admits(Spelling spelling, Line line) {
        return spelling.cost(line, budget.unit()) <= room
                && phrases(line).stream().noneMatch(said::contains);
    }

    /** A shorter line is one phrase. */
    private static List<List<String>> phrases(Line line) {
        return line.phrases(Math.min(PHRASE, line.phrases(1).size()));
    }

    private double rate(int sentence, int[] queryTerms) {
        long asked = IntStream.of(queryTerms)
                .filter(term -> article.text().matrix().holds(sentence, term))
                .count();
        double penalty = switch (article.standing(sentence)) {
            case ALONE -> 0;
            case POINTING, LEANING -> LEANING_PENALTY;
            case FURNITURE -> FURNITURE_PENALTY;
        };
        return writer.rater().rate(article, sentence) + QUERY_WEIGHT * asked / Math.max(1, queryTerms.length) - penalty;
    }

    private List<Beam.Order> next(int count) {
        List<Beam.Order> orders = new ArrayList<>();
        while (orders.size() < count && nextRank < ranking.size()) {
            int start = ranking.get(nextRank++);
            int[] terms = article.terms(start);
            if (taken.get(start) || IntStream.of(terms).filter(covered::get).count() > MOST_OVERLAP * terms.length) {
                continue;
            }
            Passage passage = new Cutter(article, writer.style().passageWords()).passage(start);
            taken.set(passage.start(), passage.end());
            IntStream.of(terms).forEach(covered::set);
            if (passage.words().stream().anyMatch(Word::isContent)) {
                Spelling spelling = new Spelling(
                        passage,
                        writer.glossary(),
                        article.text().pack().language().spacesWords());
                orders.add(new Beam.Order(spelling, budget, writer.style().words(), beamWidth));
            }
        }
        return orders;
    }
}
