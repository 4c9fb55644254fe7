package dev.precis.webapp.internal;

import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.runtime.TextRoom;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;

/** Serves each HTTP request in a {@link TextRoom} of its own. */
final class TextRoomFilter extends HttpFilter {
    private final Duration patience;

    TextRoomFilter(Settings settings) {
        patience = Duration.ofSeconds(settings.get(Setting.TIMEOUT_SECONDS));
    }

    void mountOn(ServletContextHandler context) {
        FilterHolder filter = new FilterHolder(this);
        filter.setAsyncSupported(true);
        context.addFilter(filter, "/*", EnumSet.of(DispatcherType.REQUEST));
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        // A click holds its session's lock, so a wait would freeze all of the user's tabs.
        boolean isClick = String.valueOf(request.getQueryString()).contains("v-r=uidl");
        try (TextRoom room = TextRoom.open(isClick ? Duration.ZERO : patience)) {
            chain.doFilter(
                    new HttpServletRequestWrapper(request) {
                        /** Vaadin reads each message of a page whole through this. */
                        @Override
                        public BufferedReader getReader() throws IOException {
                            return new BufferedReader(TextRoom.counting(super.getReader()));
                        }
                    },
                    response);
        }
    }
}
