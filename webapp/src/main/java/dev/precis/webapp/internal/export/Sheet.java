package dev.precis.webapp.internal.export;

import java.io.IOException;
import java.util.List;

/** A table of text that is written a row at a time, under {@link ResultRows#COLUMNS}. */
interface Sheet {
    void add(List<String> cells) throws IOException;

    void finish() throws IOException;
}
