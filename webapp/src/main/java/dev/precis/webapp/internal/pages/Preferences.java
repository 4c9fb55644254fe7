package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.server.VaadinRequest;
import jakarta.servlet.http.Cookie;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The language and the theme that a browser has chosen. The theme is all the browser's own work, in precis.js. */
final class Preferences {
    private static final String LANGUAGE_COOKIE = "precis-language";
    private static final List<String> THEMES = List.of("system", "light", "dark");

    private Preferences() {}

    /** Gives a new page the language chosen in the menu, or else the first of the browser's that the pages speak. */
    static void applyTo(UI page, VaadinRequest request) {
        Stream<String> chosen = Stream.ofNullable(request.getCookies())
                .flatMap(Arrays::stream)
                .filter(cookie -> cookie.getName().equals(LANGUAGE_COOKIE))
                .map(Cookie::getValue);
        speak(
                page,
                Stream.concat(
                                chosen,
                                Collections.list(request.getLocales()).stream().map(Locale::getLanguage))
                        .map(Locale::forLanguageTag)
                        .filter(Words.LANGUAGES::contains)
                        .findFirst()
                        .orElse(Words.LANGUAGES.get(0)));
    }

    static Component menu() {
        Menu menu = styled("preferences", new Menu(ownName(Words.locale())));
        menu.setHint(Words.of("pages.preferences"));
        menu.add(Parts.hint(Words.of("pages.language")));
        for (Locale language : Words.LANGUAGES) {
            NativeButton button = new NativeButton(ownName(language), click -> choose(language));
            button.getElement()
                    .setAttribute("lang", language.getLanguage())
                    .setAttribute("aria-pressed", String.valueOf(language.equals(Words.locale())));
            menu.add(button);
        }
        menu.add(Parts.hint(Words.of("pages.theme")));
        for (String theme : THEMES) {
            NativeButton button = new NativeButton(Words.of("pages.theme." + theme));
            button.getElement().setAttribute("data-theme", theme);
            menu.add(button);
        }
        return menu;
    }

    private static void choose(Locale language) {
        UI page = UI.getCurrent();
        speak(page, language);
        page.getPage().executeJs("precis.remember($0, $1)", LANGUAGE_COOKIE, language.getLanguage());
        // No reload, which would cost the user their draft.
        page.refreshCurrentRoute(true);
    }

    private static void speak(UI page, Locale language) {
        page.setLocale(language);
        page.getPage().executeJs("document.documentElement.lang = $0", language.getLanguage());
        page.getReconnectDialogConfiguration().setDialogText(Words.in(language, "pages.reconnecting"));
        page.getReconnectDialogConfiguration().setDialogTextGaveUp(Words.in(language, "pages.offline"));
    }

    private static String ownName(Locale language) {
        return language.getDisplayLanguage(language);
    }
}
