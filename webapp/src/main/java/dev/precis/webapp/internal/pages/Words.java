package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.UI;
import dev.precis.api.PrecisException;
import dev.precis.api.Warning;
import dev.precis.engine.Problem;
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

    /** Returns the title of a browser tab. */
    public static String title(String key) {
        return of(key) + " · Precis";
    }

    /** Translates what the engine or a plug-in says in English, where {@code supplied_*.properties} knows it. */
    public static String supplied(String name, String english) {
        String key = "supplied." + name;
        return !locale().equals(Locale.ENGLISH) && file(locale(), key).containsKey(key) ? of(key) : english;
    }

    /** Returns a failure's message. That is English, so the other languages first say what kind of failure it is. */
    public static String explain(PrecisException failure) {
        return explain(Problem.of(failure));
    }

    public static String explain(Problem problem) {
        return introduced("problem." + problem.code(), problem.detail());
    }

    public static String explain(Warning warning) {
        return introduced("warning." + warning.code(), warning.detail());
    }

    /** Returns the language of the page being built or clicked. A thread that has no page gets English. */
    public static Locale locale() {
        UI ui = UI.getCurrent();
        return ui == null ? LANGUAGES.get(0) : ui.getLocale();
    }

    /** Runs work that a page has handed to this thread, in that page's language. */
    public static void runFor(UI page, Runnable work) {
        UI before = UI.getCurrent();
        UI.setCurrent(page);
        try {
            work.run();
        } finally {
            UI.setCurrent(before);
        }
    }

    static String in(Locale language, String key, Object... arguments) {
        return new MessageFormat(file(language, key).getString(key), language).format(arguments);
    }

    private static String introduced(String kind, String detail) {
        return (supplied(kind, "") + " " + detail).strip();
    }

    private static ResourceBundle file(Locale language, String key) {
        return ResourceBundle.getBundle("words." + key.substring(0, key.indexOf('.')), language);
    }
}
