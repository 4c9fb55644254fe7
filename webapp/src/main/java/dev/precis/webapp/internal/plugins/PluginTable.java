package dev.precis.webapp.internal.plugins;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.precis.engine.Extensions;
import dev.precis.plugins.PluginInfo;
import dev.precis.webapp.internal.pages.Badge;
import dev.precis.webapp.internal.pages.LiveTable;
import dev.precis.webapp.internal.pages.Notice;
import dev.precis.webapp.internal.pages.Parts;
import dev.precis.webapp.internal.pages.Wording;
import dev.precis.webapp.internal.pages.Words;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The columns of the list of plug-ins. */
final class PluginTable {
    private PluginTable() {}

    static LiveTable<PluginInfo> create(PluginActions actions) {
        return new LiveTable<>(PluginInfo::id, Words.of("plugins.none"))
                .column(Words.of("plugins.plug-in"), "name", Name::new, Name::draw)
                .column(Words.of("pages.state"), "text", PluginInfo::state, PluginTable::badge)
                .text(Words.of("plugins.version"), PluginInfo::version)
                .text(Words.of("plugins.origin"), plugin -> Words.name("plugins.origin", plugin.origin()))
                .text(
                        Words.of("pages.languages"),
                        plugin -> plugin.offers().stream()
                                .flatMap(offer -> offer.languages().stream())
                                .distinct()
                                .collect(Collectors.joining(", ")))
                .number(Words.of("plugins.calls"), plugin -> Wording.number(sum(plugin, Extensions.Offer::calls)))
                .number(Words.of("plugins.errors"), plugin -> Wording.number(sum(plugin, Extensions.Offer::errors)))
                .number(Words.of("plugins.mean-time"), PluginTable::meanTime)
                .column("", "actions", PluginActions.Subject::new, actions::buttons);
    }

    private static Badge badge(PluginInfo.State state) {
        return new Badge(
                Words.name("plugins.state", state),
                switch (state) {
                    case ACTIVE -> Badge.Tone.GOOD;
                    case DISABLED -> Badge.Tone.PLAIN;
                    case UNHEALTHY -> Badge.Tone.WARNING;
                    case FAILED -> Badge.Tone.BAD;
                });
    }

    private static String meanTime(PluginInfo plugin) {
        long calls = sum(plugin, Extensions.Offer::calls);
        double millis = plugin.offers().stream()
                .mapToDouble(offer -> offer.calls() * offer.meanMillis())
                .sum();
        return calls == 0 ? "–" : String.format(Locale.ENGLISH, "%,.1f ms", millis / calls);
    }

    private static long sum(PluginInfo plugin, ToLongFunction<Extensions.Offer> count) {
        return plugin.offers().stream().mapToLong(count).sum();
    }

    private record Name(String id, String offers, String problem) {
        Name(PluginInfo plugin) {
            this(plugin.id(), plugin.describeOffers(), Objects.requireNonNullElse(plugin.problem(), ""));
        }

        Component draw() {
            Div cell = new Div(new Div(id), Parts.hint(offers));
            if (!problem.isEmpty()) {
                cell.add(Notice.warning(problem));
            }
            return cell;
        }
    }
}
