package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails the build where a bundle of the distribution imports from one that it should not know. */
class LayersIT {
    /** From the bottom up. A bundle may use those of lower layers. */
    private static final List<String> LAYERS = List.of(
            "api",
            "runtime",
            "library\\..+",
            "language\\.support|networks",
            "engine|store",
            "intake|accounts",
            "plugins|history",
            "jobs",
            "models",
            "cli|webapp",
            "(algorithm|example|language)\\..+");

    /** The top layer is plug-ins, which must stay replaceable by anyone's. */
    private static final String OPEN_TO_PLUG_INS = "api|library\\.(?!vertx).+|language\\.support|networks";

    private static final Pattern OUR_PACKAGE = Pattern.compile("dev\\.precis[\\w.]*");

    @Test
    void dependenciesPointOneWay() throws IOException {
        List<Attributes> bundles = ourBundles();
        Map<String, String> exporters = new HashMap<>();
        bundles.forEach(
                bundle -> packages(bundle, "Export-Package").forEach(name -> exporters.put(name, name(bundle))));

        List<Use> uses = bundles.stream()
                .flatMap(bundle ->
                        packages(bundle, "Import-Package").map(used -> new Use(name(bundle), exporters.get(used))))
                .distinct()
                .toList();

        assertThat(uses)
                .contains(new Use("engine", "api"), new Use("library.dl4j", "runtime"))
                .allMatch(Use::isAllowed);
    }

    private record Use(String user, String used) {
        boolean isAllowed() {
            return layer(user) == LAYERS.size() - 1
                    ? used.matches(OPEN_TO_PLUG_INS)
                    : used.equals(user) || layer(used) < layer(user);
        }
    }

    private static int layer(String bundle) {
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> bundle.matches(LAYERS.get(layer)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Give " + bundle + " a layer."));
    }

    private static String name(Attributes bundle) {
        return bundle.getValue("Bundle-SymbolicName").replace("dev.precis.", "");
    }

    private static Stream<String> packages(Attributes bundle, String header) {
        String withoutQuoted =
                Objects.requireNonNullElse(bundle.getValue(header), "").replaceAll("\"[^\"]*\"", "");
        return OUR_PACKAGE.matcher(withoutQuoted).results().map(MatchResult::group);
    }

    private static List<Attributes> ourBundles() throws IOException {
        Path home = Path.of(System.getProperty("precis.home"));
        List<Attributes> bundles = new ArrayList<>();
        try (Stream<Path> shipped = Files.walk(home.resolve("bundles"), 2);
                Stream<Path> examples = Files.list(home.resolve("examples"))) {
            for (Path file : Stream.concat(shipped, examples)
                    .filter(file -> file.getFileName().toString().startsWith("precis-"))
                    .toList()) {
                bundles.add(manifest(file).getMainAttributes());
            }
        }
        return bundles;
    }

    private static Manifest manifest(Path bundle) throws IOException {
        if (Files.isDirectory(bundle)) {
            try (InputStream in = Files.newInputStream(bundle.resolve(JarFile.MANIFEST_NAME))) {
                return new Manifest(in);
            }
        }
        try (JarFile jar = new JarFile(bundle.toFile())) {
            return jar.getManifest();
        }
    }
}
