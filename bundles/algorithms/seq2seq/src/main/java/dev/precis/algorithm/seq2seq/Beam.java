package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import dev.precis.networks.Lexicon;
import dev.precis.networks.Scratch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nd4j.linalg.api.memory.MemoryWorkspace;

/** The search for one passage's line. It keeps the likeliest few that the guards allow, and grows them word by word. */
final class Beam {
    /** A line is between these multiples of the references' mean length, where the passage and the budget allow. */
    private static final double SHORTEST = 0.7;

    private static final double LONGEST = 2;

    /** A plain copy must be this much likelier than a rewording, as a logarithm. */
    private static final double COPY_PENALTY = 0.5;

    /** What a line pays on that scale for each of its {@link Line#leaps}, which may join parts of different claims. */
    private static final double LEAP_PENALTY = 1;

    /** Less likely words are not worth a look. */
    private static final double LEAST_CHANCE = 1e-4;

    private final Order order;
    private final Lexicon written;
    private final Guards guards;
    private final List<Ended> ended = new ArrayList<>();
    private List<Line> live;

    /**
     * What to write.
     *
     * @param usualLength the mean number of words in the lines that the model learned from
     * @param width how many lines to keep at each step
     */
    record Order(Spelling spelling, Budget budget, double usualLength, int width) {
        Passage passage() {
            return spelling.passage();
        }
    }

    private record Growth(Line line, int row, String key, double logChance) {}

    private record Ended(Line line, double score) {}

    private Beam(Order order, Lexicon written, int firstRow) {
        this.order = order;
        this.written = written;
        guards = new Guards(order.spelling(), order.budget());
        live = List.of(Line.start(order.passage(), firstRow));
    }

    /** Searches for all the orders in step, and returns each one's finished lines, the best first. There may be none. */
    static List<List<Line>> search(Network network, List<Order> orders) {
        int width = orders.stream().mapToInt(Order::width).max().orElseThrow();
        List<Beam> beams = IntStream.range(0, orders.size())
                .mapToObj(
                        index -> new Beam(orders.get(index), network.glossary().written(), index * width))
                .toList();
        try (MemoryWorkspace scope = Scratch.open()) {
            Network.Decoding decoding = network.start(
                    orders.stream().map(order -> order.passage().source()).toList(), width);
            while (beams.stream().anyMatch(beam -> !beam.live.isEmpty())) {
                List<Line> rows =
                        beams.stream().flatMap(beam -> beam.rows(width)).toList();
                Network.Chances chances = decoding.next(
                        rows.stream().map(Line::trail).toList(),
                        rows.stream().mapToInt(Line::row).toArray());
                for (int index = 0; index < beams.size(); index++) {
                    beams.get(index).grow(chances, index * width);
                }
            }
        }
        return beams.stream().map(Beam::best).toList();
    }

    /** Spare rows hold an empty line. */
    private Stream<Line> rows(int width) {
        return Stream.concat(live.stream(), Stream.generate(() -> Line.start(order.passage(), 0)))
                .limit(width);
    }

    private void grow(Network.Chances chances, int firstRow) {
        Queue<Growth> growths = new PriorityQueue<>(Comparator.comparingDouble(growth -> -growth.logChance()));
        for (int index = 0; index < live.size(); index++) {
            Line line = live.get(index);
            int row = firstRow + index;
            double ending = chances.writing(row, Lexicon.BOUNDARY);
            if (ending >= LEAST_CHANCE && guards.allowsEnd(line)) {
                Line whole = line.ended(line.logChance() + Math.log(ending));
                ended.add(new Ended(whole, score(whole)));
            }
            if (line.length() < LONGEST * order.usualLength()) {
                nextWords(chances, row)
                        .forEach((key, chance) ->
                                growths.add(new Growth(line, row, key, line.logChance() + Math.log(chance))));
            }
        }
        List<Line> kept = new ArrayList<>();
        while (kept.size() < order.width() && !growths.isEmpty()) {
            Growth growth = growths.remove();
            Line longer = growth.line()
                    .then(
                            order.passage(),
                            growth.key(),
                            growth.logChance(),
                            growth.row(),
                            chances.attention(growth.row()));
            if (guards.allows(longer)) {
                kept.add(longer);
            }
        }
        double best = ended.stream().mapToDouble(Ended::score).max().orElse(Double.NEGATIVE_INFINITY);
        double longest = LONGEST * order.usualLength();
        // A line is given up where it could not win even if all its further words were certain.
        live = kept.stream().anyMatch(line -> line.logChance() / (longest + 1) > best) ? kept : List.of();
    }

    /** Sums the ways to produce each word. The unknown word is not among them. */
    private Map<String, Double> nextWords(Network.Chances chances, int row) {
        Map<String, Double> next = new LinkedHashMap<>();
        List<String> keys = order.passage().source().keys();
        for (int place = 0; place < keys.size(); place++) {
            next.merge(keys.get(place), chances.copying(row, place), Double::sum);
        }
        for (int id = Lexicon.FIRST; id < written.size(); id++) {
            if (chances.writing(row, id) >= LEAST_CHANCE) {
                next.merge(written.word(id), chances.writing(row, id), Double::sum);
            }
        }
        next.values().removeIf(chance -> chance < LEAST_CHANCE);
        return next;
    }

    private List<Line> best() {
        return ended.stream()
                .sorted(Comparator.comparingDouble(each -> -each.score()))
                .limit(order.width())
                .map(Ended::line)
                .toList();
    }

    /** Returns the logarithm of its chance for each word, after what it pays for being short, leaping or copying. */
    private double score(Line line) {
        double shortfall = Math.max(0, SHORTEST * order.usualLength() - line.length());
        double faults = LEAP_PENALTY * line.leaps(order.passage()) + (line.isCopy() ? COPY_PENALTY : 0);
        return (line.logChance() - shortfall - faults) / (line.length() + 1);
    }
}
