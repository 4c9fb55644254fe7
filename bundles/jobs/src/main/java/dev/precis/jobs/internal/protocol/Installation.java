package dev.precis.jobs.internal.protocol;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.engine.Engine;
import dev.precis.jobs.JobType;
import dev.precis.jobs.Jobs;
import dev.precis.jobs.Mirror;
import dev.precis.plugins.PluginHost;
import dev.precis.runtime.Device;
import dev.precis.runtime.Platform;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What this process has installed. Other bundles' services are looked up on each use. */
public record Installation(
        Engine engine,
        Supplier<List<JobType>> jobTypes,
        Supplier<List<Mirror>> mirrors,
        Supplier<List<Device>> devices) {
    public static Installation of(Platform platform) {
        // Plug-ins come first, since a model may be for one of them.
        Mirror plugins = new PluginMirror(platform.service(PluginHost.class));
        return new Installation(
                platform.service(Engine.class),
                () -> platform.services(JobType.class),
                () -> Stream.concat(Stream.of(plugins), platform.services(Mirror.class).stream())
                        .toList(),
                () -> platform.services(Device.class));
    }

    public JobType jobType(String id) {
        List<JobType> all = jobTypes.get();
        return all.stream()
                .filter(type -> type.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new PrecisException(
                        ErrorCode.INVALID_VALUE,
                        "There is no type of job \"" + id + "\". Choose one of: "
                                + Stream.concat(
                                                Stream.of(Jobs.SUMMARY, Jobs.BATCH),
                                                all.stream().map(JobType::id))
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    public Map<String, String> snapshots() {
        return mirrors.get().stream().collect(Collectors.toMap(Mirror::id, Mirror::snapshot));
    }

    public Path mirroredFile(String sha256) {
        return mirrors.get().stream()
                .flatMap(mirror -> mirror.file(sha256).stream())
                .findFirst()
                .orElseThrow(
                        () -> new PrecisException(ErrorCode.NOT_FOUND, "It has no file with the hash " + sha256 + "."));
    }
}
