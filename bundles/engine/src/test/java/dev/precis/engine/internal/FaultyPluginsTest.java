package dev.precis.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.algorithm.SentenceRater;
import dev.precis.api.algorithm.Task;
import dev.precis.api.language.Language;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.Phrase;
import dev.precis.api.language.Phrases;
import dev.precis.api.language.TokenSink;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.testkit.PlainLanguage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plug-ins that fail or are replaced outside a request. */
class FaultyPluginsTest {
    private static final Descriptor DESCRIPTOR = new Descriptor("custom", "Custom", "For a test.");
    private static final Settings SETTINGS = Settings.of(Path.of("target/no-data"), Map.of());

    private static final class Fickle implements SentenceRater {
        private boolean broken;

        @Override
        public Descriptor descriptor() {
            if (broken) {
                throw new IllegalStateException("Not now");
            }
            return DESCRIPTOR;
        }

        @Override
        public double[] rate(Task task) {
            return new double[task.text().sentences().size()];
        }
    }

    /** Hands its query to the pack. */
    private static final class Asking implements SentenceRater {
        @Override
        public Descriptor descriptor() {
            return DESCRIPTOR;
        }

        @Override
        public double[] rate(Task task) {
            LanguagePack pack = task.text().pack();
            pack.capability(Phrases.class).orElseThrow().phrases(task.query().orElseThrow());
            pack.tokenize("ferry", (start, end, term, stopWord) -> {
                throw new IllegalStateException("Not today");
            });
            return new double[1];
        }
    }

    private record Sulky(LanguagePack plain) implements LanguagePack, Phrases {
        @Override
        public Language language() {
            return plain.language();
        }

        @Override
        public double recognize(String sample) {
            return 0;
        }

        @Override
        public void split(String paragraph, IntConsumer sentenceEnds) {
            plain.split(paragraph, sentenceEnds);
        }

        @Override
        public void tokenize(String sentence, TokenSink sink) {
            plain.tokenize(sentence, sink);
        }

        @Override
        public List<Phrase> phrases(String sentence) {
            while (sentence.equals("pack hangs") && !Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            if (sentence.equals("pack throws")) {
                throw new IllegalStateException("Not today");
            }
            return List.of();
        }
    }

    private record Coach(Descriptor descriptor, Runnable lesson) implements Trainer {
        @Override
        public ModelContents train(Training training) {
            lesson.run();
            return ModelContents.EMPTY;
        }

        @Override
        public boolean learnsFrom(LanguagePack pack) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void aDescriptorThatThrowsLaterFailsOnlyItsOwnRequests() {
        Fickle fickle = new Fickle();
        Engine engine = Engines.with(fickle);
        fickle.broken = true;

        assertThat(engine.algorithms()).extracting(Engine.AlgorithmInfo::name).contains("Custom", "TextRank");
        assertThatThrownBy(() -> engine.summarize(
                        Engines.documents("The ferry is late."), SummaryOptions.DEFAULTS.withAlgorithm("custom")))
                .hasMessageContainingAll("\"custom\"", "Not now");
    }

    @ParameterizedTest
    @CsvSource({
        "pack throws, xx, Not today",
        "pack hangs, xx, took more than 1 s",
        "algorithm throws, custom, Not today"
    })
    void aFaultInsideAnAlgorithmsCallIsBlamedOnWhoeverHasIt(String query, String culprit, String cause) {
        Engine engine = Engines.with(Map.of(Setting.PLUGIN_SECONDS, "1"), new Sulky(new PlainLanguage()), new Asking());
        SummaryOptions options = SummaryOptions.DEFAULTS
                .withAlgorithm("custom")
                .withLanguage("xx")
                .withQuery(query);

        assertThatThrownBy(() -> engine.summarize(Engines.documents("The ferry is late."), options))
                .hasMessageContainingAll("plug-in for \"" + culprit + "\"", cause);
    }

    @Test
    void aTrainerThatCannotNameItsLanguagesIsRefusedAndSpoilsNoList() {
        Catalog catalog = Engines.generations(new Coach(DESCRIPTOR, () -> {})).catalog();
        Installed<Trainer> coach = catalog.trainers().get("custom");

        assertThat(catalog.languagesServedBy(coach)).isEmpty();
        assertThat(coach.health().report(coach.kind(), coach.id(), List.of()).trouble())
                .contains("UnsupportedOperationException");
        assertThatThrownBy(() -> Trial.selfTest(
                        List.of(coach), List.copyOf(catalog.packs().values()), SETTINGS))
                .hasMessageContainingAll("self-test", "UnsupportedOperationException");
    }

    @Test
    void aReplacedTrainerStaysUntilItsTrainingEnds() {
        AtomicReference<Generations> generations = new AtomicReference<>();
        AtomicReference<CompletableFuture<Void>> drained = new AtomicReference<>();
        generations.set(Engines.generations(new Coach(DESCRIPTOR, () -> {
            drained.set(generations.get().publish(List.of()));
            assertThat(drained.get()).isNotDone();
        })));

        new LocalWorkshop(SETTINGS, generations.get()).train("custom", null);

        assertThat(drained.get()).isDone();
    }
}
