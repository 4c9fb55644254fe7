package dev.precis.jobs.internal.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bytes that nobody changes, so that they are handed on without a copy. */
public final class Bytes {
    public static final Bytes NONE = new Bytes(new byte[0]);

    private final byte[] array;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Bytes(byte[] array) {
        this.array = array;
    }

    /** Returns them joined, with a line break after each. */
    public static Bytes ofLines(List<byte[]> lines) {
        ByteBuffer all = ByteBuffer.allocate(
                lines.stream().mapToInt(line -> line.length + 1).sum());
        lines.forEach(line -> all.put(line).put((byte) '\n'));
        return new Bytes(all.array());
    }

    @JsonValue
    public byte[] array() {
        return array;
    }

    /** Returns each line with its line break. */
    public List<Bytes> lines() {
        List<Bytes> lines = new ArrayList<>();
        int start = 0;
        for (int index = 0; index < array.length; index++) {
            if (array[index] == '\n') {
                lines.add(new Bytes(Arrays.copyOfRange(array, start, index + 1)));
                start = index + 1;
            }
        }
        return lines;
    }
}
