/** Rewrites the best sentences with a BiLSTM encoder, attention and an LSTM decoder. Start at {@link dev.precis.algorithm.seq2seq.Seq2Seq}. */
@NullMarked
package dev.precis.algorithm.seq2seq;

import org.jspecify.annotations.NullMarked;
