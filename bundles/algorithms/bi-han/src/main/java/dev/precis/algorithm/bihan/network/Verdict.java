package dev.precis.algorithm.bihan.network;

/**
 * What the network says of some sentences.
 *
 * @param chances each sentence's probability of belonging in the summary
 * @param sentenceAttention each sentence's share of its window's attention
 * @param wordAttention each word's share of its sentence's attention
 */
@SuppressWarnings("ArrayRecordComponent")
public record Verdict(float[] chances, float[] sentenceAttention, float[] wordAttention) {}
