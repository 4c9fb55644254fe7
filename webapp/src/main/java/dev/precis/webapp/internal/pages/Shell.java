package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.ui.Transport;

/** The HTML page around every view. */
@Push(transport = Transport.WEBSOCKET_XHR)
public final class Shell implements AppShellConfigurator {
    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setPageTitle("Precis");
        settings.addFavIcon("icon", "assets/icon.svg", "any");
        // Inline, so that a dark page is dark from its first paint.
        settings.addInlineFromFile("META-INF/resources/assets/precis.js", Inline.Wrapping.JAVASCRIPT);
        settings.addLink("stylesheet", "assets/precis.css");
        settings.addLink("stylesheet", "assets/tables.css");
    }
}
