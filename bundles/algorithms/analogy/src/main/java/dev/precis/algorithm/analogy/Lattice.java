package dev.precis.algorithm.analogy;

import dev.precis.algorithm.analogy.Draft.Pick;
import dev.precis.api.language.Phrase;
import dev.precis.api.language.Phrase.Position;
import dev.precis.api.language.Phrase.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The candidates under each slot of one example, and the best path through them. The dynamic programme runs from the
 * last slot to the first, since a phrase can only join its governor. A path may skip a slot. What a path may take next
 * depends on all that it holds, so each node keeps its best few paths, not one.
 */
final class Lattice {
    private static final int PATHS_PER_NODE = 3;
    private static final int PATHS_PER_SLOT = 32;

    /** The weight of a path's score per slot against its phrases' worth, and what a close example adds to it. */
    private static final double TRUST = 2;

    private static final double TRUST_IN_CLOSENESS = 0.025;

    /** The share of its slots that an example must have filled to fit. */
    private static final double LEAST_FILLED = 0.5;

    /** With room to spare, salience hardly parts two phrases of equal score, so the number of measures does. */
    private static final double PER_LINK = 0.1;

    private final Template template;
    private final List<List<Node>> nodes;
    private final Scales scales;
    private final double alpha;
    private final double salience;

    /**
     * A way through the slots so far.
     *
     * @param first the phrase of the leftmost slot that it has filled
     * @param byWord whether any of its slots is filled by a like word, and not by case or entity alone
     * @param links how many measures link its phrases to their slots, in all
     * @param score alpha x nodes + (1 - alpha) x edges
     * @param merit what compares it with the paths of any example
     */
    record Path(
            Lattice lattice,
            Draft draft,
            int first,
            int filled,
            boolean byWord,
            int links,
            double score,
            double merit) {}

    /** Takes the weight of nodes against edges, and that of the phrases' salience. */
    Lattice(Template template, List<List<Node>> nodes, Scales scales, double alpha, double salience) {
        this.template = template;
        this.nodes = nodes;
        this.scales = scales;
        this.alpha = alpha;
        this.salience = salience;
    }

    Template template() {
        return template;
    }

    List<Node> nodes(int slot) {
        return nodes.get(slot);
    }

    /** Returns the best path that fits the example, where there is one. */
    Optional<Path> bestPath() {
        Path start = new Path(this, new Draft(scales, scales.room(template.stop())), Phrase.NONE, 0, false, 0, 0, 0);
        List<Path> paths = List.of();
        for (int slot = nodes.size() - 1; slot >= 0; slot--) {
            List<Path> next = new ArrayList<>(paths);
            List<Path> open = openTo(slot, paths);
            for (Node node : nodes.get(slot)) {
                List<Path> arriving = new ArrayList<>();
                extend(start, slot, node, arriving);
                for (Path path : open) {
                    extend(path, slot, node, arriving);
                }
                next.addAll(best(arriving, PATHS_PER_NODE));
            }
            int slotsLeft = slot;
            next.removeIf(path -> path.filled() + slotsLeft < LEAST_FILLED * nodes.size());
            paths = best(next, PATHS_PER_SLOT);
        }
        return paths.stream().filter(Lattice::followsExample).findFirst();
    }

    /** Says whether the slots, and not what their phrases brought along, make up most of the sentence. */
    private static boolean followsExample(Path path) {
        long spoken = path.draft().picks().stream()
                .filter(pick -> !pick.use().wording().isEmpty())
                .count();
        return path.filled() >= 2 && path.byWord() && 2L * path.filled() > spoken;
    }

    private void extend(Path path, int slot, Node node, List<Path> into) {
        Draft draft = path.draft();
        Pick held = draft.find(node.phrase());
        if (held != null && (held.slot() != Draft.NO_SLOT || held.use().position() != Position.DEPENDENT)) {
            return;
        }
        Use use = draft.useFor(
                node.phrase(),
                path.filled() == 0
                        ? template.style()
                        : template.slots().get(slot).form());
        if (use == null
                || (path.filled() > 0 && node.phrase() > path.first() && !mayMoveAhead(path, node.phrase(), use))) {
            return;
        }

        Draft longer = draft.with(node.phrase(), use, slot);
        if (longer != null) {
            double edge = path.filled() == 0 ? 1 : edge(node.phrase(), path.first());
            double score = path.score() + alpha * node.score() + (1 - alpha) * edge;
            int links = path.links() + node.links().size();
            double merit =
                    (TRUST / nodes.size() + TRUST_IN_CLOSENESS * template.closeness() * template.closeness()) * score
                            + salience * longer.worth()
                            + (scales.isRoomy() ? PER_LINK * links : 0);
            into.add(new Path(
                    this,
                    longer,
                    node.phrase(),
                    path.filled() + 1,
                    path.byWord() || node.isByWord(),
                    links,
                    score,
                    merit));
        }
    }

    /** Returns the paths that may fill a slot. With room to spare, anything would fill those of a skipped clause. */
    private List<Path> openTo(int slot, List<Path> paths) {
        int governor = template.slots().get(slot).governor();
        return paths.stream()
                .filter(path ->
                        !scales.isRoomy() || path.draft().picks().stream().anyMatch(pick -> pick.slot() == governor))
                .toList();
    }

    private double edge(int phrase, int other) {
        return 1.0
                / (Math.abs(scales.article().sentenceOf(phrase)
                                - scales.article().sentenceOf(other))
                        + 1);
    }

    /** Two arguments of one predicate may change places, since their particles say which is which. */
    private boolean mayMoveAhead(Path path, int phrase, Use use) {
        Article article = scales.article();
        Pick passed =
                WordOrder.argumentOf(Objects.requireNonNull(path.draft().find(path.first())), path.draft(), article);
        return !article.phrase(phrase).predicate()
                && !article.phrase(passed.phrase()).predicate()
                && passed.use().position() == Position.DEPENDENT
                && passed.use().governor() == use.governor()
                && !WordOrder.isBound(new Pick(phrase, use, Draft.NO_SLOT), article);
    }

    private static List<Path> best(List<Path> paths, int most) {
        paths.sort(Comparator.comparingDouble(Path::merit).reversed());
        return paths.subList(0, Math.min(most, paths.size()));
    }
}
