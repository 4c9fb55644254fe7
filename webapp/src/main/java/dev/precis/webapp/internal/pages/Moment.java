package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Span;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A date and time, which the browser writes in its own time zone. */
@Tag("time")
public final class Moment extends HtmlComponent {
    private static final DateTimeFormatter UTC =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    public Moment(Instant instant) {
        getElement()
                .setAttribute(
                        "datetime", instant.truncatedTo(ChronoUnit.SECONDS).toString());
        addAttachListener(attach -> getElement()
                .executeJs("precis.writeTime(this, $0)", Words.locale().getLanguage()));
    }

    public static Component orNever(@Nullable Instant instant) {
        return instant == null ? new Span(Words.of("pages.never")) : new Moment(instant);
    }

    /** Writes a time as a search of the audit log finds it. */
    public static String inUtc(Instant instant) {
        return UTC.format(instant);
    }
}
