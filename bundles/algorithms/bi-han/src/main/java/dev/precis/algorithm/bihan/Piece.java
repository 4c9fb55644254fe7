package dev.precis.algorithm.bihan;

/** The words of a sentence from one index up to another: all of them, unless it is too long for the network. */
record Piece(int sentence, int start, int end) {
    int length() {
        return end - start;
    }
}
