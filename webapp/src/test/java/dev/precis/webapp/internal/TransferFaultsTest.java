package dev.precis.webapp.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.jetty.io.EofException;
import org.junit.jupiter.api.Test;

class TransferFaultsTest {
    @Test
    void aClientThatBreaksOffADownloadIsNotTakenForABadDisk() {
        assertThat(TransferFaults.explain(new EofException(new IOException("Broken pipe"))))
                .map(PrecisException::code)
                .contains(ErrorCode.MALFORMED_REQUEST);
        assertThat(TransferFaults.explain(new UncheckedIOException(new IOException("No space left on device"))))
                .map(PrecisException::code)
                .contains(ErrorCode.BAD_SETUP);
    }
}
