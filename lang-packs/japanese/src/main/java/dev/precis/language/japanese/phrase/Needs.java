package dev.precis.language.japanese.phrase;

import dev.precis.api.language.Phrase;
import dev.precis.language.support.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the dependents that a phrase cannot do without. */
final class Needs {
    /** Verbs that say nothing without their phrase in に or と, wherever it stands. */
    private static final WordList COMPLEMENTED = WordList.of("""
            なる する 達する 上る のぼる 選ぶ 選出 指名 任命 就任 決まる 認定 指定 変更 勝つ 敗れる 会談 合意 合併 提携 対戦 結婚 贈る 至る 当たる""");

    /** Words that limit a statement, which claims more without them. */
    private static final Pattern LIMITING = Pattern.compile(
            "少なくとも|ほぼ|ほとんど|一部|一時|事実上|最大|最高|必ずしも|あまり|危うく|あわや|場合|おそらく|偽|架空|限[りっ]|除[くきい]|初めて"
                    + "|恐らく|たぶん|どうやら|仮に?|もし|自称|推定|最[低悪長短]|原則|基本的|当面|条件付き|大半|多く|少数|(一時|試験|実験|限定|暫定|部分|段階)的|.+(以外|限定|未満|以上|以下|向け|無し)|確率|マウス|ラット");

    private static final Pattern CONDITIONAL = Pattern.compile(".*(ば|たら|なら|[るたい]と|ても|しか|だけ|のみ|よりも?)");

    private static final int LONGEST_VAGUE_NOUN = 3;
    private static final int LONGEST_CHAIN = 4;

    private final Tree tree;
    private final Claims claims;

    Needs(Tree tree, Claims claims) {
        this.tree = tree;
        this.claims = claims;
    }

    List<Integer> of(int phrase) {
        List<Integer> needs = new ArrayList<>();
        for (int dependent : tree.dependents(phrase)) {
            if (isNeeded(dependent, phrase)) {
                needs.add(dependent);
            }
        }
        int subject = claims.subject(phrase);
        if (subject != Phrase.NONE && !needs.contains(subject)) {
            needs.add(subject);
        }
        // Japanese may leave a subject or an owner unsaid, and one that only points back is better left so.
        needs.removeIf(need -> tree.get(need).pointsBack()
                && !tree.isQuoted(need)
                && (need == subject || tree.get(need).tie() == Tie.ATTRIBUTE));
        return needs;
    }

    private boolean isNeeded(int dependent, int phrase) {
        Bunsetsu self = tree.get(dependent);
        Bunsetsu governor = tree.get(phrase);
        if (tree.isQuoted(dependent)
                || LIMITING.matcher(self.core()).matches()
                || (self.tie() != Tie.ASIDE
                        && CONDITIONAL.matcher(self.particles()).matches())) {
            return true;
        }
        boolean isNext = dependent == phrase - 1;
        return switch (self.tie()) {
            case TOPIC, QUOTATION -> true;
            case ARGUMENT ->
                (!governor.isPredicate() && !self.hasEnding("で"))
                        || (isNext && (self.isAdjective() || governor.tie() == Tie.ATTRIBUTE))
                        || isComplement(self, governor, isNext);
            case ATTRIBUTE ->
                carriesPartner(dependent)
                        || (isNext && (isVague(governor) || (self.isNegated() && governor.entity() == null)));
            case CONJUNCT -> !self.particles().isEmpty() || isVague(governor) || isCounted(phrase);
            case CLAUSE ->
                (isNext && !self.hasComma())
                        || claims.isRetracted(dependent)
                        || (claims.subject(phrase) == Phrase.NONE && claims.subject(dependent) != Phrase.NONE);
            case ASIDE, NONE -> self.citesClaim();
        };
    }

    private static boolean isComplement(Bunsetsu argument, Bunsetsu predicate, boolean isNext) {
        if (argument.isSubject() || argument.isObject() || argument.hasEnding("について", "については", "として")) {
            return !argument.particles().equals("として") || (isNext && !argument.isPredicate());
        }
        if (argument.isTemporal() && !predicate.head().base().equals("なる")) {
            return false;
        }
        boolean isGoal = argument.hasEnding("に", "と", "へ", "ように", "までに", "などと", "などに", "にも");
        boolean takesGoal = COMPLEMENTED.contains(predicate.head().base());
        return predicate.isNegated()
                || (isGoal && (isNext || takesGoal))
                || (isNext && takesGoal && !argument.hasComma());
    }

    /** In AとBのCが衝突, A may be listed with B or with C, and is safe only where both stay. */
    private boolean carriesPartner(int attribute) {
        int phrase = attribute;
        for (int steps = 0;
                steps < LONGEST_CHAIN
                        && phrase != Phrase.NONE
                        && !tree.get(phrase).isPredicate();
                steps++) {
            if (tree.has(phrase, other -> other.tie() == Tie.CONJUNCT && other.hasEnding("と"))) {
                return true;
            }
            phrase = tree.dependent(phrase, other -> other.tie() == Tie.ATTRIBUTE);
        }
        return false;
    }

    /** Says whether a phrase ends a list whose length follows, as in A、Bの2社. */
    private boolean isCounted(int phrase) {
        int governor = tree.governor(phrase);
        return governor != Phrase.NONE
                && tree.get(phrase).hasEnding("の")
                && (tree.get(governor).entity() == Phrase.Entity.QUANTITY
                        || "各両".contains(tree.get(governor).content().get(0).text()));
    }

    /** Says whether a noun leaves the reader asking "of what?" or "which?". */
    private static boolean isVague(Bunsetsu noun) {
        if (noun.entity() == Phrase.Entity.QUANTITY) {
            return noun.tie() == Tie.ATTRIBUTE;
        }
        return noun.entity() == null
                && noun.content().stream().noneMatch(word -> word.isName() || word.isOpener())
                && noun.core().length() <= LONGEST_VAGUE_NOUN;
    }
}
