package dev.precis.webapp.internal.pages;

import static dev.precis.webapp.internal.pages.Styles.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.DescriptionList;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Small pieces that pages are made of. */
public final class Parts {
    private Parts() {}

    public static Section card(Component title, Component... content) {
        Section card = styled("card", new Section(styled("heading", new Div(title))));
        card.add(content);
        return card;
    }

    /** Returns a card with buttons or links beside its title. */
    public static Section card(Component title, List<Component> actions, Component... content) {
        Section card = styled(
                "card",
                new Section(styled(
                        "heading", new Div(title, styled("tools", new Div(actions.toArray(Component[]::new)))))));
        card.add(content);
        return card;
    }

    public static Div hint(String text) {
        return styled("hint", new Div(text));
    }

    public static Button primary(String label, Runnable action) {
        Button button = new Button(label, click -> action.run());
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        return button;
    }

    /** Returns an open dialog. */
    public static Dialog dialog(String title, String closeLabel, Component... content) {
        Dialog dialog = new Dialog();
        dialog.setHeaderTitle(title);
        dialog.setWidth("60rem");
        dialog.add(styled("lab", new Div(content)));
        dialog.getFooter().add(new Button(closeLabel, click -> dialog.close()));
        dialog.open();
        return dialog;
    }

    /** Returns text in its language, with its line breaks. */
    public static Div prose(String text, String language) {
        Div prose = styled("prose", new Div(text));
        prose.getElement().setAttribute("lang", language);
        return prose;
    }

    /** Returns a list of names and values, without those whose value is empty. */
    public static Component facts(Map<String, String> facts) {
        DescriptionList list = styled("facts", new DescriptionList());
        facts.forEach((name, value) -> {
            if (!value.isEmpty()) {
                list.add(new DescriptionList.Term(name), new DescriptionList.Description(value));
            }
        });
        return list;
    }

    public static <T> Select<T> select(String label, Function<T, String> itemLabel) {
        Select<T> select = new Select<>();
        select.setLabel(label);
        select.setItemLabelGenerator(item -> item == null ? "" : itemLabel.apply(item));
        return select;
    }

    public static Anchor download(String label, String fileName, Download.Writing content) {
        Anchor link = Download.link(label, fileName, "application/octet-stream", content);
        link.setAriaLabel(Words.of("pages.action-on", label, fileName));
        return link;
    }
}
