package dev.precis.webapp.internal.pages;

import com.vaadin.flow.server.VaadinRequest;
import jakarta.servlet.http.Cookie;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a browser has chosen for its pages. */
final class Preferences {
    private static final String LANGUAGE_COOKIE = "precis-language";

    private Preferences() {}

    /** Returns the language chosen in the menu, or else the first of the browser's that the pages speak. */
    static Locale language(VaadinRequest request) {
        return Stream.concat(
                        cookie(request, LANGUAGE_COOKIE).stream(),
                        Collections.list(request.getLocales()).stream().map(Locale::getLanguage))
                .map(Locale::forLanguageTag)
                .filter(Words.LANGUAGES::contains)
                .findFirst()
                .orElse(Words.LANGUAGES.get(0));
    }

    private static Optional<String> cookie(VaadinRequest request, String name) {
        return Stream.ofNullable(request.getCookies())
                .flatMap(Arrays::stream)
                .filter(cookie -> cookie.getName().equals(name))
                .map(Cookie::getValue)
                .findFirst();
    }
}
