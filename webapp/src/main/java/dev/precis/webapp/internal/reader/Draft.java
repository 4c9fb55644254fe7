package dev.precis.webapp.internal.reader;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import dev.precis.intake.Source;
import dev.precis.webapp.internal.UploadFolder;
import dev.precis.webapp.internal.pages.Live;
import java.util.ArrayList;
import java.util.List;

/** What a person has put into the form. It follows them from view to view, and goes when their tab is closed. */
final class Draft {
    /** An upload that has arrived. */
    record Attachment(Source.File file, long size) {}

    final UploadFolder folder = new UploadFolder();
    final List<Attachment> files = new ArrayList<>();
    String text = "";
    String links = "";

    private Draft() {}

    void clear() {
        files.forEach(attachment -> folder.delete(attachment.file()));
        files.clear();
        text = "";
        links = "";
    }

    static Draft ofThisTab() {
        UI tab = UI.getCurrent();
        Draft draft = ComponentUtil.getData(tab, Draft.class);
        if (draft == null) {
            draft = new Draft();
            ComponentUtil.setData(tab, Draft.class, draft);
            Live.whenGone(tab, draft.folder::close);
        }
        return draft;
    }
}
