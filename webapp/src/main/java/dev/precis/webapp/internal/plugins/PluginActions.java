package dev.precis.webapp.internal.plugins;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.precis.plugins.PluginInfo;
import dev.precis.plugins.Plugins;
import dev.precis.webapp.internal.pages.Confirm;
import dev.precis.webapp.internal.pages.RowButton;
import dev.precis.webapp.internal.pages.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The buttons beside a plug-in.
 *
 * @param runner carries out a change, and shows what it returns or throws
 */
record PluginActions(Plugins plugins, String actor, Consumer<Supplier<String>> runner) {
    /** As much of a plug-in as decides its buttons. */
    record Subject(String id, String version, boolean enabled, boolean uploaded, List<String> earlierVersions) {
        Subject(PluginInfo plugin) {
            this(
                    plugin.id(),
                    plugin.version(),
                    plugin.state() != PluginInfo.State.DISABLED,
                    plugin.origin() == PluginInfo.Origin.UPLOADED,
                    plugin.earlierVersions());
        }
    }

    Component buttons(Subject plugin) {
        String id = plugin.id();
        Div buttons = new Div(RowButton.of(
                plugin.enabled() ? Words.of("plugins.disable") : Words.of("plugins.enable"),
                id,
                () -> runner.accept(() -> {
                    plugins.setEnabled(actor, id, !plugin.enabled());
                    return plugin.enabled() ? Words.of("plugins.disabled", id) : Words.of("plugins.serving", id);
                })));
        if (!plugin.earlierVersions().isEmpty()) {
            buttons.add(RowButton.of(
                    Words.of("plugins.roll-back"),
                    id,
                    () -> Confirm.ask(
                            Words.of(
                                    "plugins.roll-back.question",
                                    id,
                                    plugin.earlierVersions().get(0)),
                            Words.of("plugins.roll-back.consequence", plugin.version()),
                            Words.of("plugins.roll-back"),
                            () -> runner.accept(() -> Words.of(
                                    "plugins.rolled-back",
                                    id,
                                    plugins.rollBack(actor, id).version())))));
        }
        if (plugin.uploaded()) {
            buttons.add(RowButton.of(
                    Words.of("pages.remove"),
                    id,
                    () -> Confirm.ask(
                            Words.of("plugins.remove.question", id),
                            Words.of("plugins.remove.consequence"),
                            Words.of("pages.remove"),
                            () -> runner.accept(() -> {
                                plugins.remove(actor, id);
                                return Words.of("plugins.removed", id);
                            }))));
        }
        return buttons;
    }
}
