package dev.precis.engine.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.algorithm.Algorithm;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Model;
import dev.precis.api.language.Language;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.training.Trainer;
import dev.precis.engine.Extensions;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An algorithm, language pack, model or trainer, and the bundle that brought it.
 *
 * @param <T> the type of its service
 */
record Installed<T>(Extensions.Kind kind, String id, Provider provider, T service, Profile profile, Health health) {
    private static final Logger LOG = LoggerFactory.getLogger(Installed.class);
    private static final int LOGGED_FRAMES = 8;

    /**
     * A bundle.
     *
     * @param uploaded false for those that ship with the product
     */
    record Provider(long bundleId, String name, String version, boolean uploaded) {}

    static Installed<?> of(Object service, Provider provider) {
        if (service instanceof Algorithm algorithm) {
            return new Installed<>(
                    Extensions.Kind.ALGORITHM,
                    algorithm.descriptor().id(),
                    provider,
                    service,
                    Profile.of(algorithm),
                    new Health());
        }
        if (service instanceof LanguagePack pack) {
            Language language = pack.language();
            return new Installed<>(
                    Extensions.Kind.LANGUAGE,
                    language.code(),
                    provider,
                    service,
                    Profile.named(language.name()),
                    new Health());
        }
        if (service instanceof Trainer trainer) {
            Descriptor descriptor = trainer.descriptor();
            return new Installed<>(
                    Extensions.Kind.TRAINER,
                    descriptor.id(),
                    provider,
                    service,
                    Profile.named(descriptor.name()),
                    new Health());
        }
        Model model = (Model) service;
        return new Installed<>(
                Extensions.Kind.MODEL,
                model.algorithm() + "/" + model.name(),
                provider,
                service,
                Profile.named(model.name()),
                new Health());
    }

    String version() {
        return provider.version();
    }

    /** Returns this with a narrower type, if its service has that type. */
    <S> Optional<Installed<S>> as(Class<S> type) {
        return Optional.of(service)
                .filter(type::isInstance)
                .map(found -> new Installed<>(kind, id, provider, type.cast(found), profile, health));
    }

    /** Returns this with counts of its own, so that a trial leaves no mark. */
    Installed<T> forTrial() {
        return new Installed<>(kind, id, provider, service, profile, new Health());
    }

    /** Does the same as {@link #call}, for the one call per request that counts as its use. */
    <R> R timed(Supplier<R> work) {
        long started = System.nanoTime();
        try {
            return call(work);
        } finally {
            health.called(System.nanoTime() - started);
        }
    }

    /** Runs work that calls the service, so that a fault of the plug-in fails this request alone, and by name. */
    <R> R call(Supplier<R> work) {
        if (Thread.currentThread().isInterrupted()) {
            throw Watchdog.interrupted();
        }
        if (health.isJammed()) {
            throw failure("is still stuck on earlier requests. An administrator can roll it back or replace it.", null);
        }
        Watchdog.enter(this);
        try {
            return work.get();
        } catch (PrecisException refusal) {
            throw refusal;
        } catch (Exception | Error fault) {
            throw Thread.currentThread().isInterrupted() ? Watchdog.interrupted() : blame(fault);
        } finally {
            Watchdog.leave(this);
        }
    }

    /** Asks the service something for a list of what is installed. A fault counts as no, and spoils no list. */
    boolean affirms(Predicate<T> question) {
        try {
            return question.test(service);
        } catch (RuntimeException | LinkageError | AssertionError fault) {
            health.troubled("It threw " + fault.getClass().getName() + " when asked what it serves.");
            return false;
        }
    }

    PrecisException failure(String what, @Nullable Throwable cause) {
        return new PrecisException(
                ErrorCode.PLUGIN_FAILED, "The plug-in for \"" + id + "\" (version " + version() + ") " + what, cause);
    }

    private PrecisException blame(Throwable fault) {
        if (fault instanceof OutOfMemoryError exhausted && !provider.uploaded()) {
            throw exhausted;
        }
        // What a plug-in's own exception says may quote the user's text, so only that user sees it.
        boolean ours = fault instanceof BrokenContract;
        String what = ours
                ? String.valueOf(fault.getMessage())
                : "threw " + fault.getClass().getName();
        health.failed("It " + what + ".");
        LOG.error(
                "{} {} {} at {}",
                id,
                version(),
                what,
                Arrays.stream(fault.getStackTrace()).limit(LOGGED_FRAMES).toList());
        return failure(ours ? what + "." : "threw " + fault, null);
    }
}
