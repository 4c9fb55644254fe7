package dev.precis.jobs.internal.worker;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.bus.Bus;
import dev.precis.bus.Cluster;
import dev.precis.bus.ClusterKey;
import dev.precis.jobs.internal.protocol.Installation;
import dev.precis.runtime.Device;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The settings that the server and a worker in another process read alike. */
public record NodeSettings(Settings settings) {
    private static final int SERVER_PORT = 7800;

    public Duration lease() {
        return Duration.ofSeconds(settings.get(Setting.LEASE_SECONDS));
    }

    /** Says whether this process is to count as a GPU worker. Throws where it is told to be one and cannot. */
    public boolean usesGpu(Installation installation) {
        String wanted = settings.get(Setting.DEVICE);
        if (wanted.equals("cpu")) {
            return false;
        }
        Optional<String> whyNot = installation.devices().get().stream()
                .findFirst()
                .map(Device::whyNoGpu)
                .orElse(Optional.of("This installation has no GPU backend. Install the CUDA distribution."));
        if (whyNot.isPresent() && wanted.equals("gpu")) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP, "Cannot use a GPU. " + whyNot.get().replaceAll("\\R", " "));
        }
        return whyNot.isEmpty();
    }

    public Optional<ClusterKey> key() {
        return settings.get(Setting.CLUSTER_KEY).map(Path::of).map(ClusterKey::read);
    }

    /** Starts the server's cluster, by default at the address of its pages where that is a single one. */
    public Bus found(ClusterKey key) {
        InetAddress pages = resolve(settings.get(Setting.HOST));
        return cluster(key, pages.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : pages, SERVER_PORT)
                .found();
    }

    /** Returns how this process takes part in a cluster, with the address and port that hold where none is set. */
    public Cluster cluster(ClusterKey key, InetAddress defaultHost, int defaultPort) {
        return new Cluster(
                key,
                settings.get(Setting.CLUSTER_HOST).map(NodeSettings::resolve).orElse(defaultHost),
                settings.get(Setting.CLUSTER_PORT).orElse(defaultPort),
                settings.get(Setting.CLUSTER_BUS_PORT),
                lease());
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP, "The host \"" + host + "\" is unknown. Give an address of this machine.", e);
        }
    }
}
