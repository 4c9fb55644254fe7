package dev.precis.models.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.training.ModelFile;
import dev.precis.models.Card;
import dev.precis.models.Evaluation;
import dev.precis.runtime.Sha256;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads cards, and works out what goes on them. */
final class Cards {
    private static final int MOST_POINTS = 500;

    private Cards() {}

    /** Reads a card, on which a model's maker may have left out any field. Throws where it is no card. */
    static Card of(ModelFile file) {
        try {
            ObjectNode json = Json.MAPPER
                    .createObjectNode()
                    .put("created", "")
                    .put("version", "")
                    .put("terms", "")
                    .put("fingerprint", "");
            Card card = Json.MAPPER.readTree(file.card()) instanceof ObjectNode written
                    ? Json.MAPPER.treeToValue(json.setAll(written), Card.class)
                    : null;
            if (card != null && isWhole(card)) {
                return card;
            }
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw damaged(e);
        }
        throw damaged(null);
    }

    /** Returns the card of a model that an edit made from one with another card. What training measured no longer holds. */
    static Card edited(Card before, String base, ModelContents contents) {
        return new Card(
                now(),
                before.version(),
                before.data(),
                before.terms(),
                before.settings(),
                before.seed(),
                before.split(),
                base,
                true,
                0,
                Map.of(),
                List.of(),
                null,
                fingerprint(contents));
    }

    static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    static String fingerprint(ModelContents contents) {
        MessageDigest digest = Sha256.digest();
        contents.arrays().forEach((key, array) -> {
            ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * array.length);
            bytes.asFloatBuffer().put(array);
            digest.update((key + " " + array.length + "\n").getBytes(StandardCharsets.UTF_8));
            digest.update(bytes);
        });
        digest.update(Json.write(contents.wordLists()).getBytes(StandardCharsets.UTF_8));
        return Sha256.hex(digest);
    }

    /** Keeps evenly spaced points of a long curve, with its first and last. */
    static Card.Curve thinned(Card.Curve curve) {
        int size = curve.x().size();
        if (size <= MOST_POINTS) {
            return curve;
        }
        UnaryOperator<List<Double>> thin = values -> LongStream.range(0, MOST_POINTS)
                .mapToObj(point -> values.get((int) (point * (size - 1) / (MOST_POINTS - 1))))
                .toList();
        return new Card.Curve(curve.name(), curve.axis(), thin.apply(curve.x()), thin.apply(curve.y()));
    }

    /** Returns the key of an array that holds NaN or an infinity. */
    static Optional<String> notFinite(ModelContents contents) {
        return contents.arrays().entrySet().stream()
                .filter(array -> IntStream.range(0, array.getValue().length)
                        .anyMatch(index -> !Float.isFinite(array.getValue()[index])))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static boolean isWhole(Card card) {
        Evaluation dev = card.dev();
        return card.curves().stream()
                        .allMatch(curve -> curve.x().size() == curve.y().size())
                && (dev == null
                        || (!dev.entries().isEmpty()
                                && dev.entries().stream()
                                        .allMatch(
                                                entry -> entry.scores().keySet().containsAll(Evaluation.METRICS))));
    }

    private static PrecisException damaged(@Nullable Exception cause) {
        return new PrecisException(
                ErrorCode.UNREADABLE_FILE, "The model's card is damaged. Export the model again.", cause);
    }
}
