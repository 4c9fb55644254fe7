package dev.precis.algorithm.seq2seq;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;

/** Reads arrays from a model that anyone may have made. */
final class Stored {
    private Stored() {}

    static float[] array(ModelContents contents, String key, long length) {
        float[] array = contents.array(key);
        if (array.length != length) {
            throw new PrecisException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    "The model has " + array.length + " values in \"" + key + "\", and seq2seq takes " + length + ".");
        }
        return array;
    }
}
