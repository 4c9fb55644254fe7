package dev.precis.language.japanese.phrase;

import dev.precis.api.language.Phrase;
import dev.precis.language.support.WordList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The dependencies among a sentence's phrases, found by rule from right to left. Japanese dependencies point forwards
 * and do not cross, so a phrase's governor is the next phrase or one of that phrase's governors.
 */
final class Tree {
    private static final int MOST_CANDIDATES = 24;

    /** Nouns that a whole clause spells out, so that they are not that clause's subject or object. */
    private static final WordList CLAUSE_NOUNS =
            WordList.of("こと 事 もの ため 為 際 事件 事故 問題 疑い 容疑 方針 見通し 見込み 予定 計画 可能性 恐れ 場合 想定 設定 うわさ 噂 デマ 経緯");

    /** Nouns that take an object as a verb does: 年末をめどに. */
    private static final WordList OBJECT_TAKERS = WordList.of("めど メド 目途 目処 中心 理由 対象 目的 機 前 最後 皮切り もと 舞台 背景 はじめ 条件");

    /** Times that a comma does not carry past the nearest clause: 学生時代、投手として鳴らした氏が死去. */
    private static final WordList ERAS = WordList.of("時代 当時");

    private static final Pattern ROLES = Pattern.compile("([家者手士長員優主師]|出身|監督|教授|タレント|アナウンサー|スト)$");

    private final List<Bunsetsu> phrases;
    private final int[] governors;
    private final List<List<Integer>> dependents = new ArrayList<>();

    /** For a phrase in quotes, the phrase that closes them. For any other, the last of the sentence. */
    private final int[] bounds;

    private final boolean[] quoted;
    private final boolean[] stray;
    private final boolean[] mainClause;
    private final int firstSubject;

    Tree(List<Bunsetsu> phrases) {
        this.phrases = phrases;
        int last = phrases.size() - 1;
        governors = new int[phrases.size()];
        bounds = new int[phrases.size()];
        quoted = new boolean[phrases.size()];
        stray = new boolean[phrases.size()];
        mainClause = new boolean[phrases.size()];
        phrases.forEach(phrase -> dependents.add(new ArrayList<>()));
        firstSubject = IntStream.rangeClosed(0, last)
                .filter(phrase ->
                        phrases.get(phrase).isSubject() || phrases.get(phrase).tie() == Tie.TOPIC)
                .findFirst()
                .orElse(0);
        Deque<Integer> closers = new ArrayDeque<>();
        for (int phrase = last; phrase >= 0; phrase--) {
            quoted[phrase] = !closers.isEmpty();
            bounds[phrase] = quoted[phrase] ? closers.element() : last;
            int opened = get(phrase).quotesOpened();
            if (opened < 0) {
                closers.push(phrase);
            } else if (opened > 0) {
                closers.poll();
            }
            if (phrase == last) {
                governors[phrase] = Phrase.NONE;
                mainClause[phrase] = true;
            } else {
                attach(phrase);
            }
        }
    }

    private void attach(int phrase) {
        List<Integer> candidates = candidates(phrase);
        int chosen = choose(phrase, candidates);
        governors[phrase] = chosen == Phrase.NONE ? candidates.get(candidates.size() - 1) : chosen;
        stray[phrase] = chosen == Phrase.NONE && !quoted[phrase];
        mainClause[phrase] = get(phrase).tie() == Tie.CLAUSE && mainClause[governors[phrase]];
        if (!stray[phrase]) {
            dependents.get(governors[phrase]).add(phrase);
        }
    }

    int size() {
        return phrases.size();
    }

    Bunsetsu get(int phrase) {
        return phrases.get(phrase);
    }

    int governor(int phrase) {
        return governors[phrase];
    }

    /** Returns the nearest first. */
    List<Integer> dependents(int phrase) {
        return dependents.get(phrase);
    }

    /** Says whether no phrase would take it, as with a second subject, so that its governor is only a guess. */
    boolean isStray(int phrase) {
        return stray[phrase];
    }

    /** Says whether quotes are open after a phrase. */
    boolean isQuoted(int phrase) {
        return quoted[phrase];
    }

    /** Returns the nearest dependent of some kind, or {@link Phrase#NONE}. */
    int dependent(int phrase, Predicate<Bunsetsu> kind) {
        List<Integer> all = dependents(phrase);
        return first(
                all.subList(0, Math.min(all.size(), MOST_CANDIDATES)), other -> kind.test(get(other)), Phrase.NONE);
    }

    boolean has(int phrase, Predicate<Bunsetsu> kind) {
        return dependent(phrase, kind) != Phrase.NONE;
    }

    private List<Integer> candidates(int phrase) {
        List<Integer> chain = new ArrayList<>();
        int next = phrase + 1;
        // Nothing from outside reaches into quotes.
        while (bounds[next] < bounds[phrase] && next < bounds[phrase]) {
            next = bounds[next];
        }
        while (next != Phrase.NONE && next <= bounds[phrase] && chain.size() < MOST_CANDIDATES) {
            chain.add(next);
            next = governors[next];
        }
        return chain;
    }

    private int choose(int phrase, List<Integer> candidates) {
        Bunsetsu self = get(phrase);
        int farthest = candidates.get(candidates.size() - 1);
        return switch (self.tie()) {
            case ATTRIBUTE -> first(candidates, other -> describes(self, get(other)), candidates.get(0));
            case CONJUNCT -> conjunct(phrase, candidates, farthest);
            case ARGUMENT -> first(candidates, other -> takes(other, phrase), Phrase.NONE);
            case TOPIC -> topic(candidates, farthest);
            case QUOTATION -> first(candidates, other -> get(other).isPredicate(), farthest);
            case CLAUSE -> first(candidates, other -> follows(other, phrase), farthest);
            case ASIDE, NONE -> farthest;
        };
    }

    private static boolean describes(Bunsetsu attribute, Bunsetsu noun) {
        boolean reachesOver = attribute.hasComma()
                || (attribute.isPredicate() && (noun.isTemporal() || noun.entity() == Phrase.Entity.PLACE));
        return noun.isNominal() && !(reachesOver && noun.tie() == Tie.ATTRIBUTE);
    }

    private int conjunct(int phrase, List<Integer> candidates, int farthest) {
        if (get(phrase + 1).isPredicate()
                && !get(phrase + 1).isNominal()
                && get(phrase + 1).tie() != Tie.ATTRIBUTE) {
            return candidates.get(0);
        }
        Bunsetsu self = get(phrase);
        return first(
                candidates,
                other -> get(other).isNominal() && (get(other).tie() != Tie.ATTRIBUTE || !isPassedOver(other, self)),
                farthest);
    }

    /** Tells whether the B of "A と B の C" only describes C, so that A is listed with C. */
    private boolean isPassedOver(int attribute, Bunsetsu listed) {
        Bunsetsu self = get(attribute);
        Bunsetsu described = get(governors[attribute]);
        if (described.entity() == Phrase.Entity.QUANTITY
                || (self.entity() != null && self.entity() == listed.entity())) {
            return false;
        }
        return (listed.hasComma() && !listed.particles().isEmpty())
                || (listed.entity() != null && listed.entity() == described.entity())
                || self.entity() == Phrase.Entity.PLACE
                || self.isTemporal();
    }

    private boolean takes(int candidate, int phrase) {
        Bunsetsu argument = get(phrase);
        Bunsetsu governor = get(candidate);
        boolean isNext = candidate == phrase + 1 && !argument.hasComma();
        if (!governor.isPredicate() && governor.tie() != Tie.NONE) {
            return (argument.isObject()
                            && (OBJECT_TAKERS.contains(governor.core())
                                    || (isNext
                                            && governor.hasEnding("として")
                                            && has(
                                                    governors[candidate],
                                                    other -> other.isSubject() || other.isObject()))))
                    || (argument.particles().equals("から")
                            && (governor.particles().startsWith("まで")
                                    || governor.particles().startsWith("にかけ")))
                    || (governor.entity() == Phrase.Entity.PERSON && argument.hasEnding("で") && isRole(argument))
                    || (isNext && argument.head().is("副詞") && governor.entity() == Phrase.Entity.QUANTITY);
        }
        if (governor.isAdjective() && governor.tie() != Tie.CLAUSE && governor.tie() != Tie.NONE) {
            // In 市が古い橋を閉鎖した the subject belongs to the main clause, which has no other.
            boolean isOwnSubject = argument.isSubject()
                    && (governor.tie() != Tie.ATTRIBUTE
                            || phrase != firstSubject
                            || spellsOutNoun(candidate)
                            || leadsToSubject(candidate));
            return isNext && (isOwnSubject || argument.head().is("副詞") || argument.hasEnding("に", "より", "よりも"));
        }
        if ((argument.isSubject() && hasSubject(candidate))
                || (argument.isObject() && has(candidate, Bunsetsu::isObject))
                || (argument.isTemporal()
                        && governor.tie() == Tie.ATTRIBUTE
                        && has(candidate, other -> other.entity() == argument.entity()))) {
            return false;
        }
        // A date set off by a comma says when something was announced, not when it happens.
        boolean datesReport = argument.hasComma()
                && argument.isTemporal()
                && (phrase == 0 || !get(phrase - 1).isObject());
        if (datesReport && governor.tie() == Tie.QUOTATION) {
            return false;
        }
        if (argument.isObject() && argument.hasComma() && governor.particles().endsWith("として")) {
            return false;
        }
        if (governor.tie() != Tie.ATTRIBUTE
                || isNext
                || ERAS.contains(argument.head().text())) {
            return true;
        }
        if (spellsOutNoun(candidate)) {
            return !datesReport || get(governors[candidate]).isSubject();
        }
        // A relative clause leaves a subject to the main clause where that has no other, or where it describes its own.
        return !argument.hasComma()
                && !(argument.isSubject()
                        && (governor.isPassive()
                                || has(candidate, Bunsetsu::isObject)
                                || (phrase == firstSubject && !leadsToSubject(candidate))));
    }

    /** The で of 作家で画家のAさん is the copula, which the dictionary takes for the particle. */
    private static boolean isRole(Bunsetsu noun) {
        return noun.entity() != Phrase.Entity.PLACE
                && ROLES.matcher(noun.core()).find();
    }

    /** A topic holds for the main clauses after it, up to one that has a subject of its own. */
    private int topic(List<Integer> candidates, int farthest) {
        int reached = Phrase.NONE;
        for (int candidate : candidates) {
            if (mainClause[candidate]) {
                if (reached != Phrase.NONE && hasSubject(candidate)) {
                    break;
                }
                reached = candidate;
                if (get(candidate).particles().endsWith("が")) {
                    break;
                }
            }
        }
        return reached == Phrase.NONE ? farthest : reached;
    }

    private boolean follows(int candidate, int phrase) {
        Bunsetsu clause = get(phrase);
        Bunsetsu next = get(candidate);
        if (clause.particles().endsWith("が")) {
            return mainClause[candidate];
        }
        return next.isPredicate()
                && !(next.isAdjective() && next.tie() != Tie.CLAUSE)
                && (!clause.hasComma()
                        || next.tie() != Tie.ATTRIBUTE
                        || spellsOutNoun(candidate)
                        || sharesNoun(phrase, candidate));
    }

    /** Says whether two clauses both lack a subject, which the noun that the second describes then supplies. */
    private boolean sharesNoun(int clause, int relative) {
        return clause < firstSubject && !has(relative, Bunsetsu::isSubject);
    }

    private boolean hasSubject(int predicate) {
        return has(predicate, other -> other.tie() == Tie.TOPIC || other.isSubject());
    }

    /** Says whether any clause that a phrase leads up to has a subject. */
    private boolean leadsToSubject(int phrase) {
        return candidates(phrase).stream().anyMatch(this::hasSubject);
    }

    private boolean spellsOutNoun(int predicate) {
        return get(predicate).particles().endsWith("という")
                || get(predicate).particles().endsWith("との")
                || CLAUSE_NOUNS.contains(get(governors[predicate]).head().text());
    }

    private static int first(List<Integer> phrases, IntPredicate test, int otherwise) {
        for (int phrase : phrases) {
            if (test.test(phrase)) {
                return phrase;
            }
        }
        return otherwise;
    }
}
