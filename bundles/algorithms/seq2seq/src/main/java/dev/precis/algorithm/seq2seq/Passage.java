package dev.precis.algorithm.seq2seq;

import java.util.List;

/** The sentences that one line of a summary is written from: those from {@code start} up to {@code end}. */
record Passage(int start, int end, List<Word> words, Source source) {
    static final int MOST_WORDS = 120;
}
