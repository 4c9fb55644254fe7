package dev.precis.language.support;

import dev.precis.api.language.Prose;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@link Prose} from a file of rules, which is read on first use. Each line is the name of a rule, a space and a regular
 * expression, in which letter case does not count. A rule may have many lines or none, and {@code #} starts a comment line.
 *
 * <ul>
 *   <li>{@code furniture}, {@code alone}, {@code leaning} and {@code pointing} match the start of a sentence. They are
 *       tried in that order, so {@code alone} holds the exceptions to the last two.
 *   <li>{@code filler} matches what is passed over before those three, such as "Um, well,".
 *   <li>{@code recalling} and {@code marred} match the start of a sentence too.
 *   <li>{@code dateline} matches all of a dateline, with the space after it.
 *   <li>{@code negation} matches a whole term, and {@code plain} a whole word that names no topic.
 * </ul>
 *
 * <p>An expression that scans a whole sentence is slow. With a name such as {@code furniture@photo|Getty} it is tried only
 * on sentences that hold one of those strings, in that letter case. {@code \s} stands for a space there.
 */
public final class ProseRules implements Prose {
    private final Class<?> owner;
    private final String name;
    private final WordCache<Boolean> negations =
            new WordCache<>(term -> rule("negation").matches(term));
    private volatile @Nullable Map<String, Rule> rules;

    /** Takes the name of a UTF-8 resource that lies beside a class. */
    public ProseRules(Class<?> owner, String name) {
        this.owner = owner;
        this.name = name;
    }

    @Override
    public Standing standing(String sentence) {
        if (rule("furniture").opens(sentence)) {
            return Standing.FURNITURE;
        }
        String opening = sentence.substring(Math.max(0, rule("filler").endIn(sentence)));
        boolean leans = rule("leaning").opens(opening);
        if ((!leans && !rule("pointing").opens(opening)) || rule("alone").opens(opening)) {
            return Standing.ALONE;
        }
        return leans ? Standing.LEANING : Standing.POINTING;
    }

    @Override
    public boolean recalls(String sentence) {
        return rule("recalling").opens(sentence);
    }

    @Override
    public boolean isMarred(String sentence) {
        return rule("marred").opens(sentence);
    }

    @Override
    public int datelineLength(String sentence) {
        int end = rule("dateline").endIn(sentence);
        return end > 0 && end < sentence.length() ? end : 0;
    }

    @Override
    public boolean negates(String term) {
        return negations.get(term);
    }

    @Override
    public boolean namesTopic(String word) {
        return !rule("plain").matches(word);
    }

    private Rule rule(String rule) {
        Map<String, Rule> loaded = rules;
        if (loaded == null) {
            loaded = Rule.parse(WordList.read(owner, name));
            rules = loaded;
        }
        return loaded.getOrDefault(rule, Rule.NONE);
    }
}
