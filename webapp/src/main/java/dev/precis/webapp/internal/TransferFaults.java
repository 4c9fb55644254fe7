package dev.precis.webapp.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Scratch;
import java.io.EOFException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Says what went wrong between a client and the disk, however many libraries have wrapped it. */
public final class TransferFaults {
    private TransferFaults() {}

    /** Returns nothing where neither the connection nor a disk is at fault. */
    static Optional<PrecisException> explain(Throwable failure) {
        return stallOrDisk(failure)
                .or(() -> causes(failure)
                        .filter(EOFException.class::isInstance)
                        .findFirst()
                        .map(cut -> new PrecisException(
                                ErrorCode.MALFORMED_REQUEST,
                                "The request was cut off before its end. Send it again.",
                                cut)));
    }

    /** Does the same as {@link #explain}, but for a body that ends early. */
    public static Optional<PrecisException> stallOrDisk(Throwable failure) {
        if (causes(failure).anyMatch(TimeoutException.class::isInstance)) {
            return Optional.of(new PrecisException(
                    ErrorCode.MALFORMED_REQUEST,
                    "The request stalled before its end, and the server gave up waiting. Send it again.",
                    failure));
        }
        if (causes(failure).anyMatch(EOFException.class::isInstance)) {
            // Under Jetty's own lies the socket's, such as "Broken pipe", which looks like a disk's.
            return Optional.empty();
        }
        return causes(failure)
                .reduce((outer, inner) -> inner)
                .flatMap(FileErrors::ofDisk)
                .map(reason -> new PrecisException(
                        ErrorCode.BAD_SETUP,
                        "The server could not use a file: " + reason
                                + ". Ask an administrator to check the disks of its data folder and of "
                                + Scratch.folder().getParent() + ".",
                        failure));
    }

    public static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
