package dev.precis.algorithm.bihan.network;

import dev.precis.networks.Ops;
import dev.precis.networks.Setup;
import java.util.Arrays;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Sequences of unequal lengths as the rows of one matrix: the first item of each, then the second of each that has one,
 * and so on. The longest sequence comes first in each step, so a step is one run of rows with no padding in it.
 *
 * <p>A matrix ends in at least one row of padding, whose gradient is always 0.
 */
final class Steps {
    private final int[] starts;

    /** Takes how many sequences reach each step. */
    Steps(int... sizes) {
        starts = new int[sizes.length + 1];
        for (int step = 0; step < sizes.length; step++) {
            starts[step + 1] = starts[step] + sizes[step];
        }
    }

    /** Reads what {@link #toInput} made. */
    static Steps of(INDArray input) {
        return new Steps(input.data().asInt());
    }

    INDArray toInput(Setup setup) {
        float[] sizes = new float[count()];
        for (int step = 0; step < sizes.length; step++) {
            sizes[step] = size(step);
        }
        return setup.array(sizes, 1, sizes.length);
    }

    int count() {
        return starts.length - 1;
    }

    int start(int step) {
        return starts[step];
    }

    int size(int step) {
        return starts[step + 1] - starts[step];
    }

    /** Returns the height of a matrix with a row for each item. */
    int itemRows() {
        return padded(starts[count()]);
    }

    /** Returns the height of a matrix with a row for each sequence. */
    int sequenceRows() {
        return padded(size(0));
    }

    /** Returns a view of one step. */
    INDArray at(int step, INDArray items) {
        return Ops.rows(items, starts[step], starts[step + 1]);
    }

    INDArray clearPadding(INDArray items) {
        Ops.rows(items, starts[count()], itemRows()).assign(0);
        return items;
    }

    /** Adds up the items of each sequence. */
    INDArray sum(INDArray items) {
        INDArray sums = Nd4j.create(items.dataType(), sequenceRows(), items.columns());
        for (int step = 0; step < count(); step++) {
            INDArray reached = Ops.rows(sums, 0, size(step));
            Ops.add(reached, at(step, items), reached);
        }
        return sums;
    }

    /** Gives each item the row of its sequence. */
    INDArray spread(INDArray sequences) {
        int[] sources = new int[itemRows()];
        Arrays.fill(sources, sequenceRows() - 1);
        for (int step = 0; step < count(); step++) {
            for (int sequence = 0; sequence < size(step); sequence++) {
                sources[starts[step] + sequence] = sequence;
            }
        }
        return Ops.pick(sequences, sources);
    }

    /** Gives each item the row of the one before it in its sequence, or else one of the padding. */
    INDArray previous(INDArray items) {
        int[] sources = new int[itemRows()];
        Arrays.fill(sources, sources.length - 1);
        for (int step = 1; step < count(); step++) {
            for (int sequence = 0; sequence < size(step); sequence++) {
                sources[starts[step] + sequence] = starts[step - 1] + sequence;
            }
        }
        return Ops.pick(items, sources);
    }

    /** Returns a copy in which the right halves of each sequence's rows are in reverse order. It undoes itself. */
    INDArray reverseRightHalves(INDArray items) {
        int[] sources = new int[2 * itemRows()];
        Arrays.setAll(sources, half -> half);
        int length = count();
        for (int sequence = 0; sequence < size(0); sequence++) {
            while (size(length - 1) <= sequence) {
                length--;
            }
            for (int step = 0; step < length; step++) {
                sources[2 * (starts[step] + sequence) + 1] = 2 * (starts[length - 1 - step] + sequence) + 1;
            }
        }
        return Ops.pick(items.reshape(sources.length, items.columns() / 2), sources)
                .reshape(items.shape());
    }

    /** ND4J keeps an index of the rows of every shape that it has seen, so heights come in only eight sizes an octave. */
    private static int padded(int rows) {
        int unit = Math.max(4, Integer.highestOneBit(rows) / 8);
        return (rows / unit + 1) * unit;
    }
}
