package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * What the pages say, in the visitor's language. The key {@code jobs.cancel} is looked up in {@code
 * words/jobs_LANGUAGE.properties}, and its text is a {@link MessageFormat} pattern.
 */
public final class Words {
    /** The languages of the pages. The first stands in for any other. */
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.forLanguageTag("hi"), Locale.JAPANESE);

    private Words() {}

    public static String of(String key, Object... arguments) {
        return in(locale(), key, arguments);
    }

    /** Names a constant: {@code NOT_FOUND} under {@code errors.code} has the key {@code errors.code.not-found}. */
    public static String name(String prefix, Enum<?> constant) {
        return of(prefix + "." + constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Words what a plug-in may also supply: one that has no translation here keeps its own text. */
    public static String orElse(String key, String ownText) {
        return file(locale(), key).containsKey(key) ? of(key) : ownText;
    }

    /** Returns the title of a browser tab. */
    public static String title(String key) {
        return of(key) + " · Precis";
    }

    /** Returns the language of the page being built or clicked. Background threads have none, and get English. */
    public static Locale locale() {
        UI ui = UI.getCurrent();
        return ui == null ? LANGUAGES.get(0) : ui.getLocale();
    }

    static String in(Locale language, String key, Object... arguments) {
        return new MessageFormat(file(language, key).getString(key), language).format(arguments);
    }

    private static ResourceBundle file(Locale language, String key) {
        return ResourceBundle.getBundle("words." + key.substring(0, key.indexOf('.')), language);
    }
}
