package dev.precis.algorithm.seq2seq;

import dev.precis.api.algorithm.Budget;
import dev.precis.api.language.LanguagePack;
import dev.precis.language.english.EnglishPack;
import dev.precis.networks.Lexicon;
import dev.precis.testkit.TestTask;
import java.util.List;

/** Passages, lines and a tiny glossary to test with. */
final class Samples {
    static final LanguagePack ENGLISH = new EnglishPack();
    static final Budget ROOMY = new Budget(Budget.Unit.SENTENCES, 1);

    private Samples() {}

    static Glossary glossary() {
        Lexicon read = new Lexicon(List.of("the", "ferry", "storm", "police", "a"));
        float[] embeddings = new float[2 * read.size()];
        for (int cell = 0; cell < embeddings.length; cell++) {
            embeddings[cell] = (float) Math.sin(cell) / 4;
        }
        return new Glossary(Glossary.contents(
                read,
                new Lexicon(List.of("the", "says", ",")),
                embeddings,
                new float[read.size()],
                new float[read.size()]));
    }

    static Passage passage(LanguagePack pack, String sentence) {
        return new Cutter(new Article(new TestTask(pack, List.of(List.of(sentence))).text()), 0).passage(0);
    }

    static Spelling spelling(LanguagePack pack, String sentence) {
        return new Spelling(passage(pack, sentence), glossary(), pack.language().spacesWords());
    }

    /** Takes the line's keys with spaces between them. */
    static Pair pair(String sentence, String line) {
        return new Pair(passage(ENGLISH, sentence).source(), List.of(line.split(" ")));
    }
}
