package dev.precis.plugins.internal;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Extensions;
import dev.precis.plugins.PluginInfo;
import dev.precis.runtime.FileErrors;
import dev.precis.runtime.Platform;
import dev.precis.runtime.Settings;
import dev.precis.runtime.StartHook;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the bundles that serve in step with the shelf. Every change, whichever way it came in, is one {@link #change}. */
@Component(service = {Deployment.class, StartHook.class})
public final class Deployment implements StartHook {
    private static final Logger LOG = LoggerFactory.getLogger(Deployment.class);

    private final BundleContext context;
    private final Extensions extensions;
    private final Shelf shelf;
    private final Stage stage;

    /** A built-in stays started while it is replaced or disabled, so that going back to it cannot fail. */
    private final Map<String, Bundle> builtIn = new ConcurrentHashMap<>();

    private final Set<String> core = ConcurrentHashMap.newKeySet();
    private final Map<String, Bundle> serving = new ConcurrentHashMap<>();
    private final Map<String, String> failures = new ConcurrentHashMap<>();

    @Activate
    public Deployment(
            BundleContext context,
            @Reference Settings settings,
            @Reference Extensions extensions,
            @Reference Platform platform) {
        this.context = context;
        this.extensions = extensions;
        shelf = new Shelf(settings);
        stage = new Stage(context, extensions, platform, settings);
    }

    /** What must succeed before a change that has passed its checks takes effect. */
    interface Commit {
        void run() throws IOException;
    }

    /** Starts the stored plug-ins. One that fails is reported, and must not keep the server from starting. */
    @Override
    public synchronized void groupStarted() {
        for (Bundle bundle : context.getBundles()) {
            if (extensions.offers(bundle).isEmpty()) {
                core.add(bundle.getSymbolicName());
            } else {
                builtIn.put(bundle.getSymbolicName(), bundle);
            }
        }
        serving.putAll(builtIn);
        for (Entry entry : shelf.entries()) {
            try {
                switchTo(entry, storedJar(entry), () -> {});
            } catch (PrecisException e) {
                failures.put(entry.id(), e.getMessage());
                LOG.error("The plug-in {} did not start. {}", entry.id(), e.getMessage());
            }
        }
    }

    Shelf shelf() {
        return shelf;
    }

    boolean isBuiltIn(String id) {
        return builtIn.containsKey(id);
    }

    void refuseCore(String id) {
        if (core.contains(id)) {
            throw Refusals.refused(
                    id
                            + " is part of Precis itself, and changes only with a new distribution. Only algorithms, language packs and models can be deployed.");
        }
    }

    /**
     * Makes an entry true, or throws and leaves all as it was.
     *
     * @param uploaded its current jar, where that is not on the shelf yet
     * @param record runs last before the change is committed
     */
    synchronized void change(Entry next, Optional<PluginJar> uploaded, Runnable record) {
        refuseCore(next.id());
        switchTo(next, uploaded.map(PluginJar::path).or(() -> storedJar(next)), () -> {
            if (uploaded.isPresent()) {
                shelf.keep(uploaded.get());
            }
            record.run();
            shelf.commit(next);
        });
        try {
            shelf.tidy();
        } catch (IOException e) {
            LOG.warn("Could not delete unused jars: {}", e.toString());
        }
    }

    private void switchTo(Entry next, Optional<Path> jar, Commit commit) {
        Bundle shipped = builtIn.get(next.id());
        Bundle incoming = next.enabled() ? jar.map(stage::start).orElse(shipped) : null;
        try {
            commit.run();
        } catch (IOException | RuntimeException e) {
            discardUnless(shipped, incoming, CompletableFuture.completedFuture(null));
            throw e instanceof IOException failure
                    ? FileErrors.cannot("write to " + shelf.folder(), failure)
                    : (RuntimeException) e;
        }
        Bundle outgoing = incoming == null ? serving.remove(next.id()) : serving.put(next.id(), incoming);
        failures.remove(next.id());
        discardUnless(shipped, outgoing, extensions.swap(outgoing, incoming));
    }

    private void discardUnless(@Nullable Bundle shipped, @Nullable Bundle bundle, CompletableFuture<Void> needed) {
        if (bundle != null && !bundle.equals(shipped)) {
            stage.discard(bundle, needed);
        }
    }

    private Optional<Path> storedJar(Entry entry) {
        return entry.current()
                .filter(upload -> entry.enabled())
                .map(upload -> shelf.jar(upload.sha256())
                        .orElseThrow(() -> Refusals.refused("The jar of version " + upload.version() + " is gone from "
                                + shelf.folder() + ". Install it again.")));
    }

    List<PluginInfo> list() {
        return Stream.concat(builtIn.keySet().stream(), shelf.entries().stream().map(Entry::id))
                .distinct()
                .sorted()
                .map(this::describe)
                .toList();
    }

    PluginInfo describe(String id) {
        Entry entry = shelf.entry(id);
        Optional<Bundle> shipped = Optional.ofNullable(builtIn.get(id));
        List<String> versions = Stream.concat(
                        entry.uploads().stream().map(Entry.Upload::version),
                        shipped.map(bundle -> bundle.getVersion().toString()).stream())
                .toList();
        List<Extensions.Offer> offers = Optional.ofNullable(serving.get(id))
                .or(() -> shipped)
                .map(extensions::offers)
                .orElse(List.of());
        String failure = failures.get(id);
        String trouble = offers.stream()
                .flatMap(offer -> Stream.ofNullable(offer.trouble()))
                .findFirst()
                .orElse(null);
        PluginInfo.State state = !entry.enabled()
                ? PluginInfo.State.DISABLED
                : failure != null
                        ? PluginInfo.State.FAILED
                        : trouble != null ? PluginInfo.State.UNHEALTHY : PluginInfo.State.ACTIVE;
        return new PluginInfo(
                id,
                versions.isEmpty() ? "" : versions.get(0),
                state,
                entry.uploads().isEmpty() ? PluginInfo.Origin.SHIPPED : PluginInfo.Origin.UPLOADED,
                entry.current().map(Entry.Upload::sha256).orElse(null),
                failure != null ? failure : trouble,
                versions.stream().skip(1).toList(),
                offers);
    }

    /** Copies and checks a jar with no lock held, since it may arrive slowly, and then hands it to an action. */
    <T> T receive(InputStream in, Function<PluginJar, T> action) {
        try {
            Path draft = shelf.receive(in);
            try {
                return action.apply(PluginJar.inspect(draft));
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new PrecisException(
                    ErrorCode.PLUGIN_REFUSED,
                    "The jar could not be copied into " + shelf.folder() + ": " + FileErrors.reason(e) + ".",
                    e);
        }
    }
}
