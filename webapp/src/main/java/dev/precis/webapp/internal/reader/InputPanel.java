package dev.precis.webapp.internal.reader;

import static dev.precis.webapp.internal.pages.Styles.inLanguage;
import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextArea;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.intake.Source;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import dev.precis.webapp.internal.pages.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Where a person gives text, files and links. Whatever is here is summarized together. */
final class InputPanel extends Div {
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Set<ErrorCode> ABOUT_TEXT =
            Set.of(ErrorCode.EMPTY_INPUT, ErrorCode.LIMIT_EXCEEDED, ErrorCode.LANGUAGE_UNAVAILABLE);

    private final TextArea text = styled("text", new TextArea(Words.of("reader.text")));
    private final TextArea links = styled("links", new TextArea(Words.of("reader.links")));
    private final FileDrop files;

    InputPanel(String heading, Settings settings, Consumer<List<Source>> onSample) {
        Draft draft = Draft.ofThisTab();
        files = new FileDrop(settings, draft, text);
        text.setPlaceholder(Words.of("reader.text.hint"));
        text.getElement().setAttribute("spellcheck", "false");
        text.addValueChangeListener(change -> {
            draft.text = change.getValue();
            Sample.withText(draft.text)
                    .ifPresentOrElse(
                            sample -> inLanguage(sample.language(), text),
                            () -> text.getElement().removeAttribute("lang"));
        });
        text.setValue(draft.text);
        links.setPlaceholder("https://…");
        links.setHelperText(Words.of("reader.links.hint"));
        links.setVisible(settings.get(Setting.MAX_URLS) > 0);
        links.setValue(draft.links);
        links.addValueChangeListener(change -> draft.links = change.getValue());

        Div samples = styled("samples", new Div(new Span(Words.of("reader.samples"))));
        for (Sample sample : Sample.values()) {
            Button button = new Button(sample.label(), click -> {
                // Never at the cost of the user's own text.
                if (text.getValue().isBlank() || holdsSample()) {
                    text.setValue(sample.text());
                }
                onSample.accept(List.of(new Source.Pasted("", sample.text())));
            });
            button.addThemeVariants(ButtonVariant.LUMO_SMALL);
            samples.add(inLanguage(sample.language(), button));
        }
        setClassName("input");
        add(styled("heading", new Div(new H1(heading), samples)), text, styled("others", new Div(files, links)));
    }

    List<Source> sources() {
        List<Source> sources = new ArrayList<>(files.files());
        urls().forEach(url -> sources.add(new Source.Link(url)));
        if (!text.getValue().isBlank()) {
            sources.add(0, new Source.Pasted("", text.getValue()));
        }
        return sources;
    }

    /** Hands over the sources once every upload has arrived. Where there is none, it says so instead. */
    void submit(Consumer<List<Source>> action) {
        files.afterUploads(() -> {
            if (holdsSample() && sources().size() > 1) {
                // Nobody wants their own document mixed with the sample that they tried before.
                text.clear();
            }
            if (sources().isEmpty()) {
                Fields.showError(text, Words.of("reader.nothing"));
            } else {
                action.accept(sources());
            }
        });
    }

    /** Shows a failure beside the input that caused it, or returns false where that cannot be told. */
    boolean showError(PrecisException failure) {
        if (files.showError(failure)) {
            return true;
        }
        if (failure.code() == ErrorCode.URL_REFUSED
                || failure.code() == ErrorCode.URL_FAILED
                || urls().stream().anyMatch(failure.getMessage()::startsWith)) {
            Fields.showError(links, Words.explain(failure));
            return true;
        }
        if (ABOUT_TEXT.contains(failure.code()) && files.files().isEmpty() && urls().isEmpty()) {
            Fields.showError(text, Words.explain(failure));
            return true;
        }
        return false;
    }

    void clearErrors() {
        Fields.clearErrors(text, links);
        files.clearErrors();
    }

    private boolean holdsSample() {
        return Sample.withText(text.getValue()).isPresent();
    }

    private List<String> urls() {
        return SPACES.splitAsStream(links.getValue())
                .filter(url -> !url.isEmpty())
                .distinct()
                .toList();
    }
}
