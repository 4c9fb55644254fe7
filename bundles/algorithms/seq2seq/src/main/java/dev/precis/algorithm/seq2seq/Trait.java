package dev.precis.algorithm.seq2seq;

/** What the encoder is told of a word, besides its embedding and shape. Models depend on the order. */
enum Trait {
    CONTENT,
    CAME_BEFORE,
    COMES_AGAIN,
    IN_BRACKETS,
    IN_QUOTES,
    OPENS_SENTENCE,
    IN_LATER_SENTENCE,
    IN_LAST_CLAUSE,
    BEFORE_FIRST_COMMA,
    IN_TITLE,
    IN_LEAD,
    FIRST_MENTION,
    IN_2_SENTENCES,
    IN_3_SENTENCES,
    IN_5_SENTENCES,
    IN_A_QUARTER_OF_SENTENCES,
    IN_HALF_OF_SENTENCES,
    OF_SHORT_TEXT,
    OF_LEAD,
    LONG;

    /** The bits of a word: one for each trait, then one for each shape. */
    static final int BITS = values().length + Shape.values().length;

    private static final int SHAPES_START = values().length;

    @SuppressWarnings("EnumOrdinal")
    int bitIf(boolean present) {
        return present ? 1 << ordinal() : 0;
    }

    boolean isNotIn(int bits) {
        return (bits & bitIf(true)) == 0;
    }

    @SuppressWarnings("EnumOrdinal")
    static int bitOf(Shape shape) {
        return 1 << (SHAPES_START + shape.ordinal());
    }
}
