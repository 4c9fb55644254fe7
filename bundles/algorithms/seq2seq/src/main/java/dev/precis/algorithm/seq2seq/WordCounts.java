package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Lexicon;
import dev.precis.networks.SkipGram;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Gathers from a corpus what a {@link Glossary} is made of. */
final class WordCounts {
    /** A word is read as itself from this many sentences on. */
    private static final int FEWEST_SENTENCES = 3;

    /** How many uses it takes to tell how often references keep a word. With fewer the figure gives the answer away. */
    private static final int PRIOR_USES = 20;

    /** A word that has a capital more often than this may be a name, and so is only ever copied. */
    private static final double MOST_CAPITALS = 0.25;

    /** Word2Vec reads a small corpus several times. */
    private static final int MOST_PASSES = 4;

    private final int mostRunningWords;
    private final Map<String, Tally> tallies = new HashMap<>();
    private final List<List<String>> sentences = new ArrayList<>();
    private int runningWords;

    private static final class Tally {
        final String key;
        int inside;
        int withCapital;
        int offered;
        int kept;

        /** Whether it was seen as a stop word or punctuation, in lower case, and as something never to be made up. */
        boolean light;

        boolean lowerCase;
        boolean weighty;

        Tally(String key) {
            this.key = key;
        }
    }

    /** Takes how many words of running text the embeddings learn from. */
    WordCounts(int mostRunningWords) {
        this.mostRunningWords = mostRunningWords;
    }

    boolean wantsText() {
        return runningWords < mostRunningWords;
    }

    /** Takes running text. */
    void read(List<Word> sentence) {
        readReference(sentence);
        for (Word word : sentence.subList(Math.min(1, sentence.size()), sentence.size())) {
            Tally tally = tally(Glossary.entry(word.key()));
            tally.inside++;
            tally.withCapital += word.shape().hasCapital() ? 1 : 0;
        }
    }

    /** Takes running text whose capitals say nothing, as those of a headline may not. */
    void readReference(List<Word> sentence) {
        runningWords += sentence.size();
        sentences.add(sentence.stream()
                .map(word -> tally(Glossary.entry(word.key())).key)
                .toList());
    }

    /** Takes a passage with its reference's line, and returns them in a form that shares its strings. */
    Pair pair(Passage passage, List<Word> line, List<String> standIns, String language) {
        List<String> target = line.stream().map(word -> tally(word.key()).key).toList();
        for (Word word : line) {
            Tally tally = tally(word.key());
            tally.light |= !word.isContent();
            tally.lowerCase |= Numerals.areKnownIn(language) && Shape.of(word.key(), word.key()) == Shape.LOWER_CASE;
            tally.weighty |= word.negation() || word.shape() == Shape.NUMBER || Spelling.isEnclosing(word.key());
        }
        List<String> keys =
                passage.source().keys().stream().map(key -> tally(key).key).toList();
        for (String key : Set.copyOf(keys)) {
            Tally tally = tally(Glossary.entry(key));
            tally.offered++;
            tally.kept += target.contains(key) ? 1 : 0;
        }
        return new Pair(
                new Source(keys, passage.source().traits()),
                target,
                standIns.stream().map(key -> tally(key).key).toList());
    }

    /** Learns the embeddings, and returns the contents of a glossary. */
    ModelContents glossary(
            List<Pair> pairs, int mostRead, int mostWritten, int width, long seed, DoubleConsumer progress) {
        Lexicon read = Lexicon.of(sentences.stream(), mostRead, FEWEST_SENTENCES);
        Lexicon written = Lexicon.of(
                pairs.stream()
                        .map(pair -> pair.target().stream()
                                .filter(key -> !pair.source().keys().contains(key) && mayBeWritten(tally(key)))
                                .toList()),
                mostWritten,
                FEWEST_SENTENCES);
        double usual =
                (1.0 + tallies.values().stream().mapToLong(tally -> tally.kept).sum())
                        / (1
                                + tallies.values().stream()
                                        .mapToLong(tally -> tally.offered)
                                        .sum());
        float[] kept = new float[read.size()];
        float[] capitals = new float[read.size()];
        for (int id = Lexicon.FIRST; id < read.size(); id++) {
            Tally tally = tally(read.word(id));
            kept[id] = tally.offered < PRIOR_USES / 2
                    ? 0
                    : (float) Math.log((tally.kept / usual + PRIOR_USES) / (tally.offered + PRIOR_USES));
            capitals[id] = (float) tally.withCapital / Math.max(1, tally.inside);
        }
        int passes = Math.max(1, Math.min(MOST_PASSES, mostRunningWords / Math.max(1, runningWords)));
        List<int[]> text = Collections.nCopies(
                        passes, sentences.stream().map(read::ids).toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        float[] embeddings = SkipGram.learn(text, read.size(), width, seed, progress);
        return Glossary.contents(read, written, embeddings, kept, capitals);
    }

    /** Only capitals tell names from other words, so in a script without them no content word is made up. */
    private static boolean mayBeWritten(Tally tally) {
        return !tally.weighty
                && tally.withCapital <= MOST_CAPITALS * tally.inside
                && (tally.light || (tally.lowerCase && tally.inside > 0));
    }

    private Tally tally(String key) {
        return tallies.computeIfAbsent(key, Tally::new);
    }
}
