package dev.precis.jobs.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.engine.Document;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.RowRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class WireTest {
    @Test
    void optionsThatWereStoredBeforeAFieldExistedTakeItsDefault() {
        String stored = """
                {"id": 1, "documents": [{"title": "", "text": "It rained."}], "options": {"algorithm": "lead", "keyPhrases": 2}}""";

        assertThat(Wire.read(stored.getBytes(UTF_8), RowRequest.class))
                .isEqualTo(new RowRequest(
                        1,
                        List.of(new Document("It rained.")),
                        SummaryOptions.DEFAULTS.withAlgorithm("lead").withKeyPhrases(2),
                        null));
    }
}
