package dev.precis.webapp.internal.pages;

import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.HttpStatusCode;

/** Stands in for an address that has no view, or none that this user may open. */
public final class NotFoundView extends Main implements HasErrorParameter<NotFoundException>, HasDynamicTitle {
    public NotFoundView() {
        setClassName("door");
        add(
                MainLayout.brand(),
                new H1(Words.of("pages.not-found")),
                new Paragraph(Words.of("pages.not-found.advice")),
                new RouterLink(Words.of("pages.not-found.home"), Page.READER.view()));
    }

    @Override
    public String getPageTitle() {
        return Words.title("pages.not-found");
    }

    @Override
    public int setErrorParameter(BeforeEnterEvent navigation, ErrorParameter<NotFoundException> error) {
        return HttpStatusCode.NOT_FOUND.getCode();
    }
}
