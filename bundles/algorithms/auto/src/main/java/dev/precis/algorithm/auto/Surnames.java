package dev.precis.algorithm.auto;

import dev.precis.api.language.TokenSink;
import dev.precis.api.text.Sentence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds by their capitals those whom a text first names in full, and later calls by their last name alone. */
final class Surnames {
    private final Outline outline;
    private final Concepts concepts;
    private final Punctuation punctuation;
    private final Role[] @Nullable [] roles;

    /** What a word is of a run of words with capitals. */
    private enum Role {
        NONE,
        ALONE,
        LAST,
        OTHER
    }

    Surnames(Outline outline, Concepts concepts, Punctuation punctuation) {
        this.outline = outline;
        this.concepts = concepts;
        this.punctuation = punctuation;
        roles = new Role[outline.size][];
    }

    /** Returns the terms of the surnames in some sentences, whose full names came before the first of them. */
    List<Integer> in(int from, int to) {
        List<Integer> surnames = new ArrayList<>();
        for (int index = from; index <= to; index++) {
            Sentence sentence = outline.sentence(index);
            for (int word = outline.firstWord[index]; word < sentence.length(); word++) {
                int term = sentence.term(word);
                int first = concepts.first[term];
                if (first < from
                        && punctuation.capitals[first] > 0
                        && roles(index)[word] == Role.ALONE
                        && roles(first)[firstPlace(first, term)] == Role.LAST) {
                    surnames.add(term);
                }
            }
        }
        return surnames;
    }

    private int firstPlace(int index, int term) {
        int word = outline.firstWord[index];
        while (outline.sentence(index).term(word) != term) {
            word++;
        }
        return word;
    }

    private Role[] roles(int index) {
        Role[] found = roles[index];
        if (found == null) {
            Sentence sentence = outline.sentence(index);
            found = new Role[sentence.length()];
            outline.text.pack().tokenize(sentence.text(), new Reader(sentence.text(), found));
            roles[index] = found;
        }
        return found;
    }

    private static final class Reader implements TokenSink {
        private final String text;
        private final Role[] roles;
        private int word;
        /** Where the next word of a name would start, or -1. */
        private int sequel = -1;

        Reader(String text, Role[] roles) {
            this.text = text;
            this.roles = roles;
        }

        @Override
        public void token(int start, int end, String term, boolean stopWord) {
            boolean isName = !stopWord
                    && Character.isUpperCase(text.charAt(start))
                    && Character.isLowerCase(text.charAt(end - 1));
            boolean continues = isName && start == sequel;
            if (continues) {
                roles[word - 1] = Role.OTHER;
            }
            roles[word++] = continues ? Role.LAST : isName ? Role.ALONE : Role.NONE;
            // In "Kenya's Nairobi" the apostrophe ends a name.
            sequel = isName && Character.isLetter(text.charAt(end - 2)) && text.startsWith(" ", end) ? end + 1 : -1;
        }
    }
}
