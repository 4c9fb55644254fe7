package dev.precis.tests;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** A new server that was set up in a browser, the administrator's window on it, and one reader. */
record Portal(Path folder, Precis precis, Server server, Browser browser, URI setupLink, Browser.Window window) {
    static final String READER = "rita";

    URI address() {
        return server.address();
    }

    /** Returns the text that Precis itself reads in a file. */
    String textOf(Path file) throws IOException {
        return new Api(server)
                .post("summaries", new Form().file("file", file.getFileName().toString(), Files.readAllBytes(file)))
                .ok()
                .at("/documents/0/text")
                .asText();
    }
}
