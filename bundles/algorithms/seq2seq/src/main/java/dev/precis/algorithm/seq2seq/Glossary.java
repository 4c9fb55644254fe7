package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.ModelContents;
import dev.precis.networks.Lexicon;
import dev.precis.networks.Weights;
import java.util.regex.Pattern;

/** The words that a model reads, with what it knows of each, and the few that it may write without copying them. */
final class Glossary {
    /** An embedding is followed by how often references keep the word, and by how often it has a capital. */
    static final int FIGURES = 2;

    /** Embeddings have length 1, which beside the traits would be faint. */
    private static final float LOUDNESS = 4;

    private static final double SELDOM = 0.5;

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    private final Lexicon read;
    private final Lexicon written;
    private final float[] embeddings;
    private final float[] kept;
    private final float[] capitals;
    private final int width;

    Glossary(ModelContents contents) {
        read = new Lexicon(contents.words("read"));
        written = new Lexicon(contents.words("written"));
        width = contents.array("embeddings").length / read.size();
        embeddings = Weights.read(contents, "embeddings", (long) width * read.size());
        kept = Weights.read(contents, "kept", read.size());
        capitals = Weights.read(contents, "capitals", read.size());
    }

    static ModelContents contents(Lexicon read, Lexicon written, float[] embeddings, float[] kept, float[] capitals) {
        return ModelContents.EMPTY
                .with("read", read.words())
                .with("written", written.words())
                .with("embeddings", Weights.rounded(embeddings))
                .with("kept", kept)
                .with("capitals", capitals);
    }

    /** Returns what a model or a checkpoint holds of its glossary. */
    static ModelContents partOf(ModelContents whole) {
        Glossary glossary = new Glossary(whole);
        return contents(glossary.read, glossary.written, glossary.embeddings, glossary.kept, glossary.capitals);
    }

    /** Returns the form under which a word is known. All numbers of one pattern share theirs. */
    static String entry(String key) {
        return key.chars().anyMatch(Character::isDigit) ? DIGIT.matcher(key).replaceAll("0") : key;
    }

    /** Counts the numbers that describe a word. */
    int width() {
        return width + FIGURES;
    }

    Lexicon written() {
        return written;
    }

    int id(String key) {
        return read.id(entry(key));
    }

    /** Puts the {@link #width} numbers that describe a word into an array. */
    void describe(int id, float[] into, int at) {
        for (int cell = 0; cell < width; cell++) {
            into[at + cell] = LOUDNESS * embeddings[id * width + cell];
        }
        into[at + width] = kept[id];
        into[at + width + 1] = capitals[id];
    }

    /** Says whether references mostly leave a word out, as headlines do "Inc". */
    boolean isSeldomKept(String key) {
        return kept[id(key)] < Math.log(SELDOM);
    }

    /** Says whether the corpus mostly had a word in lower case, where it did not open a sentence. */
    boolean isCommon(String key) {
        int id = id(key);
        return id != Lexicon.UNKNOWN && capitals[id] < 0.5;
    }
}
