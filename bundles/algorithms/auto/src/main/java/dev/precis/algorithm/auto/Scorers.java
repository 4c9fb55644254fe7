package dev.precis.algorithm.auto;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.ModelContents;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A model's contents: a {@link Scorer} for each kind of input. */
record Scorers(Map<Kind, Scorer> byKind) {
    /** Raise this with any change to the {@link Cues} or {@link Traits}, and keep reading the earlier ones. */
    private static final float FORMAT = 1;

    /** Throws where the contents are not those of a model for this algorithm. */
    static Scorers read(ModelContents contents) {
        if (!Arrays.equals(contents.array("format"), new float[] {FORMAT})) {
            throw unfit("is of a later format. Upgrade Precis");
        }
        Map<Kind, Scorer> byKind = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            Scorer scorer = new Scorer(contents.array(kind.id() + ".weights"), contents.array(kind.id() + ".network"));
            if (scorer.weights().length != Cues.WEIGHTS || !Network.isWellFormed(scorer.network())) {
                throw unfit("has a damaged part, " + kind.id() + ". Train it again");
            }
            byKind.put(kind, scorer);
        }
        return new Scorers(byKind);
    }

    Scorer of(Kind kind) {
        return Objects.requireNonNull(byKind.get(kind));
    }

    ModelContents contents() {
        ModelContents contents = ModelContents.EMPTY.with("format", FORMAT);
        for (Kind kind : Kind.values()) {
            contents = contents.with(kind.id() + ".weights", of(kind).weights())
                    .with(kind.id() + ".network", of(kind).network());
        }
        return contents;
    }

    private static PrecisException unfit(String what) {
        return new PrecisException(ErrorCode.MODEL_UNAVAILABLE, "The model for auto " + what + ".");
    }
}
