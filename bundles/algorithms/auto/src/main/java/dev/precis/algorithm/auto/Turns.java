package dev.precis.algorithm.auto;

import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.HashSet;
import java.util.Set;

/** Finds the speakers' labels of a transcript, such as "Chair:" and "[00:12] Asha:". */
final class Turns {
    private static final int LONGEST_LABEL = 60;
    private static final int SAMPLED_PARAGRAPHS = 60;
    private static final int FEWEST_TURNS = 4;

    private Turns() {}

    /** Says whether most of the opening paragraphs are turns, of people who speak more than once. */
    static boolean fill(Text text) {
        Set<String> speakers = new HashSet<>();
        int paragraphs = 0;
        int turns = 0;
        int paragraph = -1;
        int preamble = 0;
        // One interview among many stories does not make them a transcript.
        int perDocument = text.documentCount() == 1
                ? Integer.MAX_VALUE
                : Math.max(3 * FEWEST_TURNS, SAMPLED_PARAGRAPHS / text.documentCount());
        for (Sentence sentence : text.sentences()) {
            if (sentence.paragraph() >= perDocument || (sentence.position() > 0 && sentence.paragraph() == paragraph)) {
                continue;
            }
            paragraph = sentence.paragraph();
            int label = labelLength(sentence.text());
            if (label > 0) {
                turns++;
                speakers.add(lettersOf(sentence.text().substring(0, label)));
            }
            preamble += turns == 0 ? 1 : 0;
            if (++paragraphs == SAMPLED_PARAGRAPHS) {
                break;
            }
        }
        // An interview after an introduction is an article.
        double share = preamble <= 1 ? 0.5 : 0.85;
        return turns >= FEWEST_TURNS && turns >= share * paragraphs && 3 * speakers.size() <= 2 * turns;
    }

    /** Returns the number of chars up to the end of a label's colon, or 0. The colon of a time or a link is none. */
    static int labelLength(String sentence) {
        int limit = Math.min(LONGEST_LABEL, sentence.length() - 1);
        for (int index = 1; index < limit; index++) {
            char mark = sentence.charAt(index);
            char next = sentence.charAt(index + 1);
            if ((mark == ':' || mark == '：')
                    && next != '/'
                    && !(Character.isDigit(next) && Character.isDigit(sentence.charAt(index - 1)))) {
                return index + 1;
            }
        }
        return 0;
    }

    /** Leaves out a label's time. */
    private static String lettersOf(String label) {
        StringBuilder letters = new StringBuilder();
        label.codePoints().filter(Character::isLetter).forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
