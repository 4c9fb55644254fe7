package dev.precis.engine.internal;

import dev.precis.api.Warning;
import dev.precis.api.language.Capability;
import dev.precis.api.language.Language;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.TokenSink;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * An uploaded pack as algorithms see it. Each call is one of the pack's own, so that it has the deadline and takes the
 * blame. What it reports is handed on afterwards, since a fault in the listener is the algorithm's.
 */
record GuardedPack(Installed<LanguagePack> pack) implements LanguagePack {
    private record Token(int start, int end, String term, boolean stopWord) {}

    /** A shipped pack needs no guard, and is spared its cost. */
    static LanguagePack of(Installed<LanguagePack> pack) {
        return pack.provider().uploaded() ? new GuardedPack(pack) : pack.service();
    }

    @Override
    public Language language() {
        return pack.call(pack.service()::language);
    }

    @Override
    public double recognize(String sample) {
        return pack.call(() -> pack.service().recognize(sample));
    }

    @Override
    public void split(String paragraph, IntConsumer sentenceEnds) {
        pack.call(() -> {
                    IntStream.Builder ends = IntStream.builder();
                    pack.service().split(paragraph, ends);
                    return ends.build();
                })
                .forEach(sentenceEnds);
    }

    @Override
    public void tokenize(String sentence, TokenSink sink) {
        pack.call(() -> {
                    List<Token> tokens = new ArrayList<>();
                    pack.service()
                            .tokenize(
                                    sentence,
                                    (start, end, term, stopWord) -> tokens.add(new Token(start, end, term, stopWord)));
                    return tokens;
                })
                .forEach(token -> sink.token(token.start(), token.end(), token.term(), token.stopWord()));
    }

    @Override
    public List<Warning> inspect(String document) {
        return pack.call(() -> pack.service().inspect(document));
    }

    @Override
    public <T extends Capability> Optional<T> capability(Class<T> type) {
        return pack.call(() -> pack.service().capability(type)).map(found -> type.cast(guarded(type, found)));
    }

    /** Guards a capability, and the functions that it returns. */
    private Object guarded(Class<?> type, Object target) {
        if (!type.isInterface()
                || !(Capability.class.isAssignableFrom(type) || type.isAnnotationPresent(FunctionalInterface.class))) {
            return target;
        }
        return Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> pack.call(() -> invoke(method, target, arguments))
                        .map(result -> guarded(method.getReturnType(), result))
                        .orElse(null));
    }

    private static Optional<Object> invoke(Method method, Object target, Object[] arguments) {
        try {
            return Optional.ofNullable(method.invoke(target, arguments));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new UndeclaredThrowableException(e);
        }
    }
}
