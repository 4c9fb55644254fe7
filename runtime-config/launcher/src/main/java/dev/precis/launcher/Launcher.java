package dev.precis.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.ToIntFunction;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;
import org.osgi.framework.startlevel.FrameworkStartLevel;

/**
 * Starts Apache Felix on the distribution that {@code precis.home} names, and hands the arguments to the command-line
 * bundle. Every bundle is installed, but only the {@code base} group is started: the command starts what else it needs.
 */
public final class Launcher {
    private static final int FAILED = 1;
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(30);

    /** What plug-ins get of that time, since one may hang. They stop last. */
    private static final Duration PLUGIN_STOP_TIMEOUT = Duration.ofSeconds(4);

    private static final int PRODUCT_START_LEVEL = 2;

    private Launcher() {}

    public static void main(String[] args) {
        int status;
        try {
            status = run(Path.of(System.getProperty("precis.home")), args);
        } catch (IOException | BundleException | InvalidSyntaxException e) {
            System.err.println("precis: cannot start: " + e.getMessage());
            status = FAILED;
        } catch (OutOfMemoryError e) {
            System.err.println(
                    "precis: The input needs more memory than Java has. Give it more, as in JAVA_OPTS=-Xmx4g, or less text.");
            status = FAILED;
        } catch (RuntimeException | Error e) {
            // Felix's threads would keep the process alive.
            Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), e);
            status = FAILED;
        }
        System.exit(status);
    }

    private static int run(Path home, String[] args) throws IOException, BundleException, InvalidSyntaxException {
        ScratchFolder scratch = ScratchFolder.create();
        scratch.deleteAbandoned();
        System.setProperty("precis.scratch", scratch.path().toString());
        Framework framework = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(configuration(scratch.path()));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(framework, scratch), "precis-shutdown"));
        framework.start();

        BundleContext context = framework.getBundleContext();
        List<Bundle> base = new ArrayList<>();
        for (Path jar : bundles(home.resolve("bundles"))) {
            Bundle bundle = install(context, jar);
            if (jar.startsWith(home.resolve("bundles/base"))) {
                base.add(bundle);
            }
        }
        for (Bundle bundle : base) {
            bundle.start();
        }
        return commandLine(context).applyAsInt(args);
    }

    private static Map<String, String> configuration(Path scratch) {
        Map<String, String> settings = new HashMap<>();
        settings.put(Constants.FRAMEWORK_STORAGE, scratch.resolve("felix").toString());
        settings.put(
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                "org.slf4j;org.slf4j.event;org.slf4j.helpers;org.slf4j.spi;version=2.0.20");
        // Embedded libraries reach the JDK's own packages without importing each.
        settings.put(Constants.FRAMEWORK_BUNDLE_PARENT, Constants.FRAMEWORK_BUNDLE_PARENT_EXT);
        settings.put(
                Constants.FRAMEWORK_BOOTDELEGATION, "javax.*,jdk.*,sun.*,com.sun.*,org.w3c.*,org.xml.*,org.ietf.*");
        // A new build of a plug-in starts beside the old one, even with the same version. Level 1 is for plug-ins.
        settings.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
        settings.put(Constants.FRAMEWORK_BEGINNING_STARTLEVEL, String.valueOf(PRODUCT_START_LEVEL));
        settings.put("felix.startlevel.bundle", String.valueOf(PRODUCT_START_LEVEL));
        // How long stopping waits for a component that is still in its constructor.
        settings.put("ds.stop.timeout.milliseconds", "1000");
        // A failed component is reported once, in plain words, by the command that needed it.
        settings.put("ds.log.enabled", "false");
        settings.put("felix.log.level", "0");
        return settings;
    }

    /** Lists each group's bundles: jars, and folders that hold an unpacked one. */
    private static List<Path> bundles(Path groups) throws IOException {
        try (Stream<Path> files = Files.walk(groups, 2)) {
            return files.filter(file ->
                            file.toString().endsWith(".jar") || Files.exists(file.resolve(JarFile.MANIFEST_NAME)))
                    .sorted()
                    .toList();
        }
    }

    private static Bundle install(BundleContext context, Path jar) throws BundleException {
        try {
            // "reference:" uses the jar where it lies. Felix decodes the rest as a URL.
            return context.installBundle("reference:file:" + jar.toString().replace("%", "%25"));
        } catch (BundleException e) {
            // Felix writes a few files for each bundle.
            String why = Stream.iterate(e.getCause(), Objects::nonNull, Throwable::getCause)
                    .filter(cause -> cause instanceof IOException && !(cause instanceof ZipException))
                    .reduce((outer, inner) -> inner)
                    .map(disk -> " cannot be loaded: " + disk.getMessage() + ". Check that "
                            + System.getProperty("java.io.tmpdir") + " has room.")
                    .orElse(" is damaged: install Precis again.");
            throw new BundleException(jar + why, e);
        }
    }

    @SuppressWarnings("unchecked") // A JDK type, so that the launcher and the bundles share no class of ours.
    private static ToIntFunction<String[]> commandLine(BundleContext context)
            throws BundleException, InvalidSyntaxException {
        ServiceReference<?>[] found = context.getServiceReferences(ToIntFunction.class.getName(), "(precis.main=true)");
        if (found == null) {
            throw new BundleException("the command-line bundle is missing: install Precis again.");
        }
        return (ToIntFunction<String[]>) context.getService(found[0]);
    }

    private static void stop(Framework framework, ScratchFolder scratch) {
        try {
            FrameworkStartLevel level = framework.adapt(FrameworkStartLevel.class);
            framework.stop();
            Instant end = Instant.now().plus(STOP_TIMEOUT);
            while (level.getStartLevel() >= PRODUCT_START_LEVEL && Instant.now().isBefore(end)) {
                framework.waitForStop(100);
            }
            framework.waitForStop(PLUGIN_STOP_TIMEOUT.toMillis());
            scratch.delete();
        } catch (BundleException | InterruptedException | IOException e) {
            System.err.println("precis: did not stop cleanly: " + e);
        }
    }
}
