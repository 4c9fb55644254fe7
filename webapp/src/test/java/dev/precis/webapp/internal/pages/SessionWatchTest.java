package dev.precis.webapp.internal.pages;

import static org.assertj.core.api.Assertions.assertThatNoException;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.WrappedSession;
import dev.precis.accounts.SignIns;
import java.lang.reflect.Proxy;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SessionWatchTest {
    @Test
    void aWebsocketMayCloseAfterItsSessionHasEnded() {
        WrappedSession ended = answering(WrappedSession.class, () -> {
            throw new IllegalStateException("Invalid for read");
        });
        SessionWatch watch = new SessionWatch(answering(SignIns.class, () -> true));

        assertThatNoException().isThrownBy(() -> watch.endUnlessCurrent(answering(VaadinRequest.class, () -> ended)));
    }

    private static <T> T answering(Class<T> type, Supplier<?> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> answer.get()));
    }
}
