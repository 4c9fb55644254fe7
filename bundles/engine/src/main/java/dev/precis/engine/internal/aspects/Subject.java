package dev.precis.engine.internal.aspects;

import dev.precis.api.language.LanguagePack;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An aspect as something to look for.
 *
 * @param wordings the runs of terms that count as a mention
 */
public record Subject(String name, Set<List<String>> wordings) {
    private static final Pattern ALTERNATIVES = Pattern.compile("[/／]");

    /** Reads a name such as "service/staff/front desk" as each of some packs would. */
    public static Subject named(String name, List<LanguagePack> packs) {
        List<String> alternatives = ALTERNATIVES
                .splitAsStream(name)
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .toList();
        Set<List<String>> wordings = new HashSet<>();
        for (LanguagePack pack : packs) {
            for (String alternative : alternatives) {
                List<String> terms = new ArrayList<>();
                pack.tokenize(alternative, (start, end, term, stopWord) -> terms.add(term));
                wordings.add(terms);
            }
        }
        wordings.remove(List.<String>of());
        return new Subject(alternatives.get(0), wordings);
    }

    /** Returns the indexes of the sentences that mention it. */
    public int[] mentionsIn(Text text) {
        Set<String> firstTerms =
                wordings.stream().map(wording -> wording.get(0)).collect(Collectors.toSet());
        BitSet starts = new BitSet();
        for (int term = 0; term < text.termCount(); term++) {
            starts.set(term, firstTerms.contains(text.term(term)));
        }
        return IntStream.range(0, text.sentences().size())
                .filter(index -> isIn(text.sentences().get(index), text, starts))
                .toArray();
    }

    private boolean isIn(Sentence sentence, Text text, BitSet starts) {
        for (int word = 0; word < sentence.length(); word++) {
            if (starts.get(sentence.term(word))) {
                for (List<String> wording : wordings) {
                    if (standsAt(wording, sentence, word, text)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean standsAt(List<String> wording, Sentence sentence, int word, Text text) {
        return word + wording.size() <= sentence.length()
                && IntStream.range(0, wording.size())
                        .allMatch(at -> wording.get(at).equals(text.term(sentence.term(word + at))));
    }
}
