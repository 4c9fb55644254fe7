package dev.precis.dl4j.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.dl4j.Dl4j;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

class ShapeCacheTest {
    @Test
    void arraysShareADescriptionJustWhereTheyAreLaidOutAlike() {
        Dl4j.start();
        INDArray array = Nd4j.create(DataType.FLOAT, 2, 3);

        assertThat(Nd4j.create(DataType.FLOAT, 2, 3).shapeInfoDataBuffer()).isSameAs(array.shapeInfoDataBuffer());
        assertThat(Nd4j.create(DataType.DOUBLE, 2, 3).dataType()).isEqualTo(DataType.DOUBLE);
        assertThat(Nd4j.create(DataType.FLOAT, 3, 2).transpose().stride()).containsExactly(1, 2);
    }
}
