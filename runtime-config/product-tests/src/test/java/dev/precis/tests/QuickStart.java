package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Java's options for the hundreds of short-lived processes that the tests start. */
final class QuickStart {
    private static final String SMALL_JOBS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xlog:cds*=off";

    /** With the classes of a server that has done some work, already parsed and verified. */
    static final String OPTIONS = SMALL_JOBS + " -XX:SharedArchiveFile=" + archiveClasses();

    private QuickStart() {}

    private static Path archiveClasses() {
        try {
            Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "first-server");
            // JAVA_OPTS cannot hold a path with a space, as the checkout's may be.
            Path archive = Files.createTempFile("classes", ".jsa");
            archive.toFile().deleteOnExit();
            try (Server server = new Server(new Precis(folder, SMALL_JOBS + " -XX:ArchiveClassesAtExit=" + archive))) {
                Api api = new Api(server);
                Map<String, Object> request = Map.of("documents", List.of(Map.of("text", "The ferry was cancelled.")));
                api.post("summaries", request).ok();
                api.post("jobs", request);
                new Api(server, "").get("/sign-in");
            }
            assertThat(archive).isNotEmptyFile();
            return archive;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
