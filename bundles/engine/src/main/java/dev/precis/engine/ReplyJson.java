package dev.precis.engine;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.api.algorithm.Explanation;
import java.io.IOException;
import java.io.OutputStream;

/** Writes replies as JSON, the same on every surface. */
public final class ReplyJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .addMixIn(Explanation.class, TypedExplanation.class)
            .build();

    private ReplyJson() {}

    /** Writes one line of UTF-8 without its line break, and leaves the stream open. */
    public static void write(Object reply, OutputStream out) throws IOException {
        MAPPER.writeValue(out, reply);
    }

    /** The API knows nothing of Jackson, so its explanations get their type names here. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Explanation.Weights.class, name = "weights"),
        @JsonSubTypes.Type(value = Explanation.Graph.class, name = "graph"),
        @JsonSubTypes.Type(value = Explanation.Grid.class, name = "grid"),
        @JsonSubTypes.Type(value = Explanation.Alignment.class, name = "alignment"),
        @JsonSubTypes.Type(value = Explanation.Attention.class, name = "attention")
    })
    public interface TypedExplanation {}
}
