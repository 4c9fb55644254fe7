package dev.precis.dl4j.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.BaseShapeInfoProvider;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Describes each shape of array once. ND4J's own cache misses the call that new arrays and views make, so each would
 * leave three native objects for the garbage collector to free.
 */
public final class ShapeCache extends BaseShapeInfoProvider {
    /** So many take about 15 MB. */
    private static final int MOST_SHAPES = 20_000;

    private final Map<Key, Pair<DataBuffer, long[]>> shapes = new ConcurrentHashMap<>();

    @Override
    public Pair<DataBuffer, long[]> createShapeInformation(
            long[] shape, long[] stride, long elementStride, char order, DataType type, boolean empty) {
        if (shapes.size() >= MOST_SHAPES) {
            purgeCache();
        }
        int device = Nd4j.getAffinityManager().getDeviceForCurrentThread();
        return shapes.computeIfAbsent(
                new Key(ArrayUtils.addAll(
                        ArrayUtils.addAll(shape, stride), elementStride, order, type.toInt(), empty ? 1 : 0, device)),
                unused -> super.createShapeInformation(shape, stride, elementStride, order, type, empty));
    }

    @Override
    public void purgeCache() {
        shapes.clear();
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Key(long[] numbers) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && Arrays.equals(numbers, that.numbers);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(numbers);
        }
    }
}
