package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** The tests that share one {@link Intranet}, which takes long to start. */
class IntranetIT {
    private static Intranet intranet;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        intranet = new Intranet(folder);
    }

    @AfterAll
    static void stop() throws Exception {
        try (Intranet closed = intranet) {
            if (intranet != null) {
                assertThat(intranet.server.output().lines())
                        .filteredOn(line -> line.matches(".* (WARN|ERROR) .*"))
                        .allMatch(line -> line.contains("Single sign-on failed") || line.contains("moody"));
            }
        }
    }

    @Nested
    class Operations extends ApiAccess {
        Operations() {
            super(intranet);
        }
    }

    @Nested
    class Views extends ViewAccess {
        Views() {
            super(intranet);
        }
    }

    @Nested
    class SignOn extends SigningOn {
        SignOn() {
            super(intranet);
        }
    }

    @Nested
    class Neighbours extends FittingIn {
        Neighbours() {
            super(intranet);
        }
    }

    @Nested
    class Administrator extends AdministratorJourney {
        Administrator() {
            super(intranet);
        }
    }
}
