package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.precis.engine.Engine;
import dev.precis.engine.SummaryOptions;
import dev.precis.webapp.internal.pages.Styles;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the form's fields have in common. */
public final class Fields {
    private Fields() {}

    /** Replaces a list's choices. The one chosen before stays chosen if it is still there, and otherwise the first. */
    public static <T> void offer(Select<T> list, List<T> choices, Function<T, String> id) {
        // New items get new keys, and a choice that is on its way from the browser would be lost.
        if (choices.isEmpty() || list.getListDataView().getItems().toList().equals(choices)) {
            return;
        }
        String before = list.getOptionalValue().map(id).orElse("");
        list.setItems(choices);
        list.setValue(choices.stream()
                .filter(choice -> id.apply(choice).equals(before))
                .findAny()
                .orElse(choices.get(0)));
    }

    /** Returns an empty list for {@link #offerLanguages} to fill. */
    public static Select<Engine.LanguageInfo> language() {
        Select<Engine.LanguageInfo> list = new Select<>();
        list.setLabel(Words.of("pages.language"));
        list.setItemLabelGenerator(Wording::language);
        return list;
    }

    public static void offerLanguages(Select<Engine.LanguageInfo> list, Engine engine) {
        Engine.LanguageInfo detect = new Engine.LanguageInfo(SummaryOptions.AUTO, "", "");
        offer(
                list,
                Stream.concat(Stream.of(detect), engine.languages().stream()).toList(),
                Engine.LanguageInfo::id);
    }

    static TextField focus() {
        TextField focus = Styles.styled("focus", new TextField(Words.of("reader.focus")));
        focus.setPlaceholder(Words.of("reader.focus.hint"));
        focus.setClearButtonVisible(true);
        return focus;
    }

    static <F extends Component & HasValidation> void showError(F field, String message) {
        // Or the field's own check would take the message away again.
        field.setManualValidation(true);
        field.setErrorMessage(message);
        field.setInvalid(true);
        field.getElement().executeJs("precis.bringIntoView(this, 'nearest')");
    }

    static void clearErrors(HasValidation... fields) {
        for (HasValidation field : fields) {
            field.setInvalid(false);
        }
    }
}
