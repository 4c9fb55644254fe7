package dev.precis.jobs.internal.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precis.api.algorithm.Explanation;
import dev.precis.engine.ReplyJson;
import dev.precis.jobs.JobData;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The JSON of messages and stored rows. Equal values give equal bytes. See {@link MissingFields} before adding a field. */
public final class Wire {
    /** The intake has applied the limits already. */
    private static final JsonFactory UNLIMITED = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final JsonMapper MAPPER = JsonMapper.builder(UNLIMITED)
            .annotationIntrospector(new NothingLeftOut())
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            // The result of a long job goes to its client as it is written here.
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            // A row's id comes back as it was written.
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .addModule(new MissingFields())
            .addMixIn(Explanation.class, ReplyJson.TypedExplanation.class)
            .build();

    private Wire() {}

    /** Returns one line, without its line break. */
    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T read(byte[] json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns about how many chars so many bytes hold: they take one each in English, and three in Japanese. */
    public static long characters(long bytes) {
        return bytes / 2;
    }

    public static JobData data(Bytes json) {
        return new JobData() {
            @Override
            public <T> T as(Class<T> type) {
                return read(json.array(), type);
            }
        };
    }

    /** Replies leave out empty lists, which would come back as null. */
    private static final class NothingLeftOut extends JacksonAnnotationIntrospector {
        @Override
        public JsonInclude.Value findPropertyInclusion(Annotated property) {
            return JsonInclude.Value.empty();
        }
    }
}
