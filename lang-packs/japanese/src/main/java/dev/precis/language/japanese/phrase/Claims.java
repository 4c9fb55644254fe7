package dev.precis.language.japanese.phrase;

import dev.precis.api.language.Phrase;
import dev.precis.language.support.WordList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a sentence states as fact, and of whom: the knowledge that keeps a shorter sentence true. */
final class Claims {
    /** Verbs whose quotation or こと clause the article itself takes to be so. */
    private static final WordList ANNOUNCING = WordList.of("発表 公表 決める 決定 表明 正式 宣言 告知");

    private static final WordList REVEALING = WordList.of("分かる わかる 判る 判明 決まる 発覚 確定");
    /** Verbs that pass on another's word, which is no fact without them. */
    private static final WordList PASSING_ON = WordList.of("伝える 報じる 報道");
    /** Those of a meeting, which is over when what it decided has yet to happen. */
    private static final WordList MEETING = WordList.of("開く 開催 会見 協議 会談");

    /** Verbs that link as a particle does, and make no statement of their own. */
    private static final WordList LINKING =
            WordList.of("受ける うける 向ける 巡る めぐる 伴う 対す 対する 関す 関する 続く 含める 渡る わたる 際す 先立つ 合わせる 相手取る する 関連 応じる 基づく");

    /** Those that compare or limit, and whose subject is never that of the next clause. */
    private static final WordList COMPARING = WordList.of("比べる 比較 限る 除く");

    private static final WordList RETRACTING = WordList.of("撤回 否定 中止 断念 取り消す 取り下げる 見送る 訂正 誤り 誤報");
    private static final WordList EVENTS = WordList.of("事故 事件 トラブル 火災");
    private static final WordList HAPPENING = WordList.of("ある 起きる 起こる 発生");
    private static final WordList HEDGES = WordList.of("恐れ おそれ 可能性 見込み 見通し");
    private static final WordList FACTS = WordList.of("こと 事");
    private static final WordList MODAL = WordList.of("う たい か かも べし らしい そう よう ば");

    /** The endings of a clause that is stated, and not supposed or conceded. */
    private static final Pattern STATING = Pattern.compile("(し|さ|せ|られ|れ|[てで]い|[てで]おり|ず)*[てで]?|.*が|であり");

    private final Tree tree;
    private final int[] subjects;
    private final boolean[] stated;
    private final boolean[] past;
    private final int[] reporters;

    /** The first phrase that cites a claim. What follows it cannot stand without it, which only the last phrase ensures. */
    private final int firstClaim;

    Claims(Tree tree) {
        this.tree = tree;
        subjects = new int[tree.size()];
        stated = new boolean[tree.size()];
        past = new boolean[tree.size()];
        reporters = new int[tree.size()];
        firstClaim = IntStream.range(0, tree.size())
                .filter(phrase -> tree.get(phrase).citesClaim())
                .findFirst()
                .orElse(tree.size());
        for (int phrase = 0; phrase < tree.size(); phrase++) {
            subjects[phrase] = ownOrEarlierSubject(phrase);
        }
        for (int phrase = tree.size() - 1; phrase >= 0; phrase--) {
            inherit(phrase);
            stated[phrase] &= phrase < firstClaim || phrase == tree.size() - 1;
        }
    }

    /** Returns a predicate's subject, spoken or understood, or {@link Phrase#NONE}. */
    int subject(int predicate) {
        return subjects[predicate];
    }

    /** Says whether a phrase could end a sentence of its own that the text bears out. */
    boolean isStated(int phrase) {
        return stated[phrase];
    }

    /** Says whether a predicate is in the past, by its own ending or that of the clause after it. */
    boolean isPast(int predicate) {
        return past[predicate];
    }

    boolean isAnnounced(int predicate) {
        return reporters[predicate] != Phrase.NONE;
    }

    /** Says whether a clause reports what the next one takes back: 買収すると発表したが、撤回した. */
    boolean isRetracted(int clause) {
        return tree.get(clause).particles().endsWith("が")
                && (reports(clause)
                        || PASSING_ON.contains(tree.get(clause).head().base()))
                && RETRACTING.contains(tree.get(tree.governor(clause)).head().base());
    }

    private int ownOrEarlierSubject(int phrase) {
        int own = tree.dependent(phrase, Bunsetsu::isSubject);
        if (own == Phrase.NONE) {
            own = tree.dependent(phrase, other -> other.tie() == Tie.TOPIC);
        }
        int clause = tree.dependent(
                phrase,
                other -> other.tie() == Tie.CLAUSE
                        && STATING.matcher(other.particles()).matches());
        if (own != Phrase.NONE || clause == Phrase.NONE) {
            return own;
        }
        boolean changesSubject = HAPPENING.contains(tree.get(clause).head().base())
                || COMPARING.contains(tree.get(clause).head().base())
                || (tree.get(phrase).isPassive() && !tree.get(clause).isPassive());
        return changesSubject ? Phrase.NONE : subjects[clause];
    }

    private void inherit(int phrase) {
        Bunsetsu self = tree.get(phrase);
        int governor = tree.governor(phrase);
        reporters[phrase] = reporter(phrase);
        // A sentence that stops at a verbal noun, as in 約500人が参列。, tells what has happened.
        past[phrase] = self.isPast()
                || (governor == Phrase.NONE
                        && self.isPredicate()
                        && self.ending().isEmpty()
                        && self.head().isVerbalNoun()
                        && !self.core().endsWith("予定"));
        if (governor == Phrase.NONE) {
            stated[phrase] = !self.hasQuestionMark();
        } else if (self.tie() == Tie.CLAUSE) {
            boolean hasOwnTense = self.particles().endsWith("が");
            boolean met = MEETING.contains(self.head().base()) && isAnnounced(governor);
            past[phrase] |= !hasOwnTense && past[met ? reporters[governor] : governor];
            reporters[phrase] = met ? Phrase.NONE : reporters[governor];
            stated[phrase] = stated[governor]
                    && !tree.isQuoted(phrase)
                    && !LINKING.contains(self.head().base())
                    && !COMPARING.contains(self.head().base())
                    && !isRetracted(phrase)
                    && !takesVoiceFrom(governor, self)
                    && STATING.matcher(self.particles()).matches()
                    && (hasOwnTense || (self.hasComma() && isPlain(tree.get(governor)) && !isHedged(governor)));
            share(governor, phrase);
        } else if (spellsOutEvent(phrase)) {
            stated[phrase] = true;
            past[phrase] = true;
        } else if (reporters[phrase] != Phrase.NONE) {
            // In 局長は第2段階に移行したと発表, it is not the speaker who moved.
            boolean ofSomethingElse =
                    self.isPast() && subjects[phrase] == Phrase.NONE && !tree.has(phrase, Bunsetsu::isObject);
            stated[phrase] = stated[reporters[phrase]] && !ofSomethingElse;
            if (!(self.isPassive() || self.isNominal()) || !announces(reporters[phrase])) {
                share(reporters[phrase], phrase);
            }
        }
    }

    /** In 九州に接近し、その後は関東に進む恐れがある, the doubt covers the first clause too. */
    private boolean isHedged(int predicate) {
        return HEDGES.contains(tree.get(predicate).head().text())
                || tree.has(predicate, other -> HEDGES.contains(other.head().text()));
    }

    /** Says whether a clause is passive only through the next: 47人が発見、搬送された. */
    private boolean takesVoiceFrom(int governor, Bunsetsu clause) {
        return clause.ending().isEmpty()
                && clause.head().isVerbalNoun()
                && tree.get(governor).isPassive();
    }

    /** An accident that is said to have happened did happen: 列車が脱線する事故があった. */
    private boolean spellsOutEvent(int phrase) {
        Bunsetsu self = tree.get(phrase);
        int noun = tree.governor(phrase);
        int verb = tree.governor(noun);
        return self.tie() == Tie.ATTRIBUTE
                && self.isPredicate()
                && self.words().get(self.words().size() - 1).isFinite()
                && !tree.isQuoted(phrase)
                && subjects[phrase] != Phrase.NONE
                && EVENTS.contains(tree.get(noun).core())
                && tree.get(noun).isSubject()
                && stated[verb]
                && past[verb]
                && isPlain(tree.get(verb))
                && HAPPENING.contains(tree.get(verb).head().base());
    }

    private void share(int from, int to) {
        if (subjects[to] == Phrase.NONE && subjects[from] < to) {
            subjects[to] = subjects[from];
        }
    }

    /** Returns the predicate that announces or reveals this one, or {@link Phrase#NONE}. */
    private int reporter(int phrase) {
        Bunsetsu self = tree.get(phrase);
        int governor = tree.governor(phrase);
        if (governor == Phrase.NONE || !self.isPredicate() || self.quotesOpened() != 0 || tree.isQuoted(phrase)) {
            return Phrase.NONE;
        }
        boolean isFact =
                self.tie() == Tie.ATTRIBUTE && FACTS.contains(tree.get(governor).core());
        int reporter = isFact ? tree.governor(governor) : self.tie() == Tie.QUOTATION ? governor : Phrase.NONE;
        return reporter != Phrase.NONE && isPlain(tree.get(reporter)) && reports(reporter) ? reporter : Phrase.NONE;
    }

    private boolean reports(int predicate) {
        return announces(predicate)
                || REVEALING.contains(tree.get(predicate).head().base());
    }

    private boolean announces(int predicate) {
        return ANNOUNCING.contains(tree.get(predicate).head().base())
                || tree.has(predicate, other -> other.core().equals("明らか"));
    }

    /** Says whether a predicate has no negation, wish or doubt that could reach back over the clause before it. */
    static boolean isPlain(Bunsetsu predicate) {
        return !predicate.isNegated() && predicate.ending().stream().noneMatch(word -> MODAL.contains(word.base()));
    }
}
