package dev.precis.models.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.api.PrecisException;
import dev.precis.api.training.ModelFile;
import dev.precis.engine.ModelShelf;
import dev.precis.runtime.DataFolder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * For Jazzer: the entries of a model file, with a form feed between them and each one's name on its first line. They are
 * zipped here, since no mutation would get past the checksums. The same bytes are also tried as a zip file and as an index.
 */
public final class ModelFuzzer {
    private static final ModelShelf SHELF = new ModelShelf(new DataFolder(Path.of("target/no-data")), () -> {});

    private ModelFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        read(input);
        byte[] zipped = zip(new String(input, StandardCharsets.ISO_8859_1));
        read(zipped);
        if (input.length > 0) {
            zipped[Math.floorMod(Arrays.hashCode(input), zipped.length)] ^= input[input.length - 1];
            read(zipped);
        }
        try {
            String index =
                    SHELF.parse(new String(input, StandardCharsets.UTF_8)).text();
            assertThat(SHELF.parse(index).text()).isEqualTo(index);
        } catch (IllegalArgumentException | PrecisException refusal) {
            assertThat(refusal).message().isNotBlank();
        }
    }

    private static void read(byte[] bytes) {
        try {
            ModelFile file = ModelFile.open(() -> new ByteArrayInputStream(bytes));
            Json.write(Cards.of(file));
            Cards.fingerprint(file.contents());
        } catch (PrecisException refusal) {
            assertThat(refusal.code().httpStatus()).isLessThan(500);
        }
    }

    private static byte[] zip(String entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            Set<String> names = new HashSet<>();
            for (String entry : entries.split("\f", -1)) {
                String[] nameAndContent = entry.split("\n", 2);
                if (nameAndContent.length == 2 && names.add(nameAndContent[0])) {
                    zip.putNextEntry(new ZipEntry(nameAndContent[0]));
                    zip.write(nameAndContent[1].getBytes(StandardCharsets.ISO_8859_1));
                }
            }
        }
        return bytes.toByteArray();
    }
}
