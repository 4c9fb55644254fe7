package dev.precis.language.japanese.phrase;

import static dev.precis.language.japanese.phrase.Tree.first;

import dev.precis.api.language.Phrase;
import dev.precis.language.support.WordList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rules that choose a phrase's governor, from what a {@link Tree} already knows of the phrases after it. */
final class Attachments {
    /** Nouns that a whole clause spells out, so that they are not that clause's subject or object. */
    private static final WordList CLAUSE_NOUNS =
            WordList.of("こと 事 もの ため 為 際 事件 事故 問題 疑い 容疑 方針 見通し 見込み 予定 計画 可能性 恐れ 場合 想定 設定 うわさ 噂 デマ 経緯");

    /** Nouns that take an object as a verb does: 年末をめどに. */
    private static final WordList OBJECT_TAKERS = WordList.of("めど メド 目途 目処 中心 理由 対象 目的 機 前 最後 皮切り もと 舞台 背景 はじめ 条件");

    /** Times that a comma does not carry past the nearest clause: 学生時代、投手として鳴らした氏が死去. */
    private static final WordList ERAS = WordList.of("時代 当時");

    private static final Pattern ROLES = Pattern.compile("([家者手士長員優主師]|出身|監督|教授|タレント|アナウンサー|スト)$");

    private final Tree tree;
    private final int firstSubject;

    Attachments(Tree tree) {
        this.tree = tree;
        firstSubject = IntStream.range(0, tree.size())
                .filter(phrase ->
                        tree.get(phrase).isSubject() || tree.get(phrase).tie() == Tie.TOPIC)
                .findFirst()
                .orElse(0);
    }

    /** Returns {@link Phrase#NONE} where no candidate would take the phrase. */
    int choose(int phrase, List<Integer> candidates) {
        Bunsetsu self = tree.get(phrase);
        int farthest = candidates.get(candidates.size() - 1);
        return switch (self.tie()) {
            case ATTRIBUTE -> first(candidates, other -> describes(self, tree.get(other)), candidates.get(0));
            case CONJUNCT -> conjunct(phrase, candidates, farthest);
            case ARGUMENT -> first(candidates, other -> takes(other, phrase), Phrase.NONE);
            case TOPIC -> topic(candidates, farthest);
            case QUOTATION -> first(candidates, other -> tree.get(other).isPredicate(), farthest);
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
        if (tree.get(phrase + 1).isPredicate()
                && !tree.get(phrase + 1).isNominal()
                && tree.get(phrase + 1).tie() != Tie.ATTRIBUTE) {
            return candidates.get(0);
        }
        Bunsetsu self = tree.get(phrase);
        return first(
                candidates,
                other -> tree.get(other).isNominal()
                        && (tree.get(other).tie() != Tie.ATTRIBUTE || !isPassedOver(other, self)),
                farthest);
    }

    /** Tells whether the B of "A と B の C" only describes C, so that A is listed with C. */
    private boolean isPassedOver(int attribute, Bunsetsu listed) {
        Bunsetsu self = tree.get(attribute);
        Bunsetsu described = tree.get(tree.governor(attribute));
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
        Bunsetsu argument = tree.get(phrase);
        Bunsetsu governor = tree.get(candidate);
        boolean isNext = candidate == phrase + 1 && !argument.hasComma();
        if (!governor.isPredicate() && governor.tie() != Tie.NONE) {
            return (argument.isObject()
                            && (OBJECT_TAKERS.contains(governor.core())
                                    || (isNext
                                            && governor.hasEnding("として")
                                            && tree.has(
                                                    tree.governor(candidate),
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
                || (argument.isObject() && tree.has(candidate, Bunsetsu::isObject))
                || (argument.isTemporal()
                        && governor.tie() == Tie.ATTRIBUTE
                        && tree.has(candidate, other -> other.entity() == argument.entity()))) {
            return false;
        }
        // A date set off by a comma says when something was announced, not when it happens.
        boolean datesReport = argument.hasComma()
                && argument.isTemporal()
                && (phrase == 0 || !tree.get(phrase - 1).isObject());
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
            return !datesReport || tree.get(tree.governor(candidate)).isSubject();
        }
        // A relative clause leaves a subject to the main clause where that has no other, or where it describes its own.
        return !argument.hasComma()
                && !(argument.isSubject()
                        && (governor.isPassive()
                                || tree.has(candidate, Bunsetsu::isObject)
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
            if (tree.isMainClause(candidate)) {
                if (reached != Phrase.NONE && hasSubject(candidate)) {
                    break;
                }
                reached = candidate;
                if (tree.get(candidate).particles().endsWith("が")) {
                    break;
                }
            }
        }
        return reached == Phrase.NONE ? farthest : reached;
    }

    private boolean follows(int candidate, int phrase) {
        Bunsetsu clause = tree.get(phrase);
        Bunsetsu next = tree.get(candidate);
        if (clause.particles().endsWith("が")) {
            return tree.isMainClause(candidate);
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
        return clause < firstSubject && !tree.has(relative, Bunsetsu::isSubject);
    }

    private boolean hasSubject(int predicate) {
        return tree.has(predicate, other -> other.tie() == Tie.TOPIC || other.isSubject());
    }

    /** Says whether any clause that a phrase leads up to has a subject. */
    private boolean leadsToSubject(int phrase) {
        return tree.candidates(phrase).stream().anyMatch(this::hasSubject);
    }

    private boolean spellsOutNoun(int predicate) {
        return tree.get(predicate).particles().endsWith("という")
                || tree.get(predicate).particles().endsWith("との")
                || CLAUSE_NOUNS.contains(
                        tree.get(tree.governor(predicate)).head().text());
    }
}
