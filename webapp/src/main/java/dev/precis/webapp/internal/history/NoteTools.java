package dev.precis.webapp.internal.history;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.notification.Notification;
import dev.precis.history.History;
import dev.precis.history.Note;
import dev.precis.webapp.internal.export.NoteFormat;
import dev.precis.webapp.internal.pages.Visitor;
import dev.precis.webapp.internal.pages.Words;

/** The buttons above a summary. */
public final class NoteTools extends Div {
    private static final int MESSAGE_MILLIS = 3_000;

    private boolean saved;

    NoteTools(Note note) {
        Button copy = small(Words.of("history.copy"));
        copy.addClickListener(click -> copy.getElement()
                .executeJs("return precis.copy($0)", note.summary())
                .then(
                        Boolean.class,
                        copied -> tell(copied ? Words.of("history.copied") : Words.of("history.not-copied"))));
        setClassName("note-tools");
        add(copy, NoteFormat.menu(note));
    }

    /** Returns the buttons for a summary that is not saved yet. */
    public static NoteTools withSave(Note note, History history) {
        NoteTools tools = new NoteTools(note);
        Button save = small(Words.of("pages.save"));
        // It stays enabled, so that it keeps the focus.
        save.addClickListener(click -> {
            if (!tools.saved) {
                history.save(Visitor.name(), note);
                tools.saved = true;
                save.setText(Words.of("history.saved"));
                save.addClassName("done");
            }
            tell(Words.of("history.saved.message"));
        });
        tools.addComponentAtIndex(1, save);
        return tools;
    }

    void addButton(String label, Runnable action) {
        Button button = small(label);
        button.addClickListener(click -> action.run());
        add(button);
    }

    private static Button small(String label) {
        Button button = new Button(label);
        button.addThemeVariants(ButtonVariant.LUMO_SMALL);
        return button;
    }

    private static void tell(String message) {
        Notification.show(message, MESSAGE_MILLIS, Notification.Position.BOTTOM_CENTER);
    }
}
