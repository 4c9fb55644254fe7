package dev.precis.api.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SentenceGraphTest {
    private static final double DAMPING = 0.85;

    @Property(tries = 200, seed = "7")
    void ranksAsTheDenseGraphWould(@ForAll long seed) {
        Random random = new Random(seed);
        TermMatrix matrix = randomMatrix(random);
        double[] outward = random.doubles(matrix.entryCount(), 0.1, 3).toArray();
        double[] inward = random.doubles(matrix.entryCount(), 0.1, 3).toArray();

        double[] ranks = new SentenceGraph(matrix, outward, inward).rank(DAMPING);

        assertThat(ranks).containsExactly(pageRank(edges(matrix, outward, inward)), within(1e-3));
    }

    private static TermMatrix randomMatrix(Random random) {
        // Below 0 is a stop word.
        List<Sentence> sentences = IntStream.range(0, 1 + random.nextInt(12))
                .mapToObj(position -> new Sentence(
                        0,
                        0,
                        position,
                        "",
                        random.ints(random.nextInt(7), -5, 25).toArray()))
                .toList();
        return new TermMatrix(
                sentences, sentences.stream().mapToInt(Sentence::length).sum(), 25);
    }

    private static double[][] edges(TermMatrix matrix, double[] outward, double[] inward) {
        int size = matrix.sentenceCount();
        double[][] edges = new double[size][size];
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                for (int one = matrix.start(from); from != to && one < matrix.end(from); one++) {
                    for (int other = matrix.start(to); other < matrix.end(to); other++) {
                        edges[from][to] += matrix.term(one) == matrix.term(other) ? outward[one] * inward[other] : 0;
                    }
                }
            }
        }
        return edges;
    }

    private static double[] pageRank(double[][] edges) {
        double[] ranks = new double[edges.length];
        for (int step = 0; step < 200; step++) {
            double[] next = new double[edges.length];
            Arrays.fill(next, 1 - DAMPING);
            for (int from = 0; from < edges.length; from++) {
                double degree = Arrays.stream(edges[from]).sum();
                for (int to = 0; degree > 0 && to < edges.length; to++) {
                    next[to] += DAMPING * ranks[from] * edges[from][to] / degree;
                }
            }
            ranks = next;
        }
        return ranks;
    }
}
