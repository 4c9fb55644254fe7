package dev.precis.models.internal;

import dev.precis.runtime.FileErrors;
import java.io.IOException;

/** Says in plain words that the disk refused. */
public final class Disk {
    private Disk() {}

    /** Work that reads or writes files. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** Work that returns nothing. */
    public interface Action {
        void run() throws IOException;
    }

    /** Takes what the work does, such as "store the model". */
    public static <T> T get(String what, Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw FileErrors.cannot(what, e);
        }
    }

    public static void run(String what, Action action) {
        get(what, () -> {
            action.run();
            return what;
        });
    }
}
