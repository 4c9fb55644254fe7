package dev.precis.dl4j;

import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.dl4j.internal.NativesFolder;
import dev.precis.dl4j.internal.ShapeCache;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.deeplearning4j.config.DL4JClassLoading;
import org.deeplearning4j.util.CrashReportingUtil;
import org.nd4j.common.config.ND4JClassLoading;
import org.nd4j.common.config.ND4JSystemProperties;
import org.nd4j.linalg.factory.Nd4j;

/** ND4J takes seconds to load its native code, so it starts when a network is first needed and not with its bundle. */
public final class Dl4j {
    /** On a thread of its own: an interrupt from a cancelled request would leave ND4J's classes unusable for good. */
    private static final CompletableFuture<Void> LOADED = CompletableFuture.runAsync(Dl4j::load, Dl4j::runOnOwnThread);

    private Dl4j() {}

    /** Call this before any other use of DL4J or ND4J. It does its work once, and throws where they cannot run here. */
    public static void start() {
        try {
            LOADED.join();
        } catch (CompletionException failure) {
            throw new PrecisException(
                    ErrorCode.BAD_SETUP,
                    "ND4J, which runs the neural networks, cannot start: " + ExceptionUtils.getRootCauseMessage(failure)
                            + ". It needs room in " + NativesFolder.choose()
                            + ", and a distribution that was built for this platform (-Dplatform).",
                    failure);
        }
    }

    /** Runs library code that starts threads, which would otherwise keep the caller's context class loader alive. */
    public static void inOwnContext(Runnable work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(Dl4j.class.getClassLoader());
        try {
            work.run();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** The threads that ND4J starts inherit this context class loader, so they keep no algorithm's bundle alive. */
    private static void runOnOwnThread(Runnable work) {
        Thread thread = new Thread(work, "precis-nd4j-start");
        thread.setContextClassLoader(Dl4j.class.getClassLoader());
        thread.setDaemon(true);
        thread.start();
    }

    private static void load() {
        NativesFolder.choose();
        Properties properties = System.getProperties();
        // JavaCPP would measure the whole process on each allocation, and fail once that passes twice the heap.
        properties.putIfAbsent(ND4JSystemProperties.JAVACPP_MEMORY_MAX_PHYSICAL_BYTES, "0");
        properties.putIfAbsent(ND4JSystemProperties.LOG_INITIALIZATION, "false");
        properties.putIfAbsent(ND4JSystemProperties.ND4J_IGNORE_AVX, "true");
        properties.putIfAbsent(ND4JSystemProperties.VERSION_CHECK_PROPERTY, "false");
        properties.putIfAbsent("shapeinfoprovider", ShapeCache.class.getName());
        ND4JClassLoading.setNd4jClassloader(Dl4j.class.getClassLoader());
        DL4JClassLoading.setDl4jClassloader(Dl4j.class.getClassLoader());
        CrashReportingUtil.crashDumpsEnabled(false);

        // Requests already fill the cores, and maths threads that wait for each other on busy cores are many times
        // slower.
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        Nd4j.getEnvironment().setMaxThreads(1);
        Nd4j.getEnvironment().setTadThreshold(Integer.MAX_VALUE);
        Nd4j.factory().blas().setMaxThreads(1);

        // A card that the backend was not compiled for is found, but computes nothing.
        if (Nd4j.ones(2, 2).mmul(Nd4j.ones(2, 2)).sumNumber().intValue() != 8) {
            throw new IllegalStateException("its first matrix product was wrong");
        }
    }
}
