package dev.precis.dl4j.internal;

import dev.precis.dl4j.Dl4j;
import dev.precis.runtime.Device;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.factory.Nd4jBackend;
import org.osgi.service.component.annotations.Component;

/** Reports a GPU only once ND4J has computed on it. Any other device service, such as a test's, outranks it. */
@Component(property = "service.ranking:Integer=-1")
public final class Nd4jDevice implements Device {
    private static final String CUDA_BACKEND = "org.nd4j.linalg.jcublas.JCublasBackend";
    private static final String NEEDS =
            " It needs an NVIDIA card of compute capability 8.6 or lower, and a driver for CUDA 11.6.";

    @Override
    public Optional<String> whyNoGpu() {
        try {
            Nd4jBackend cuda = Class.forName(CUDA_BACKEND)
                    .asSubclass(Nd4jBackend.class)
                    .getConstructor()
                    .newInstance();
            NativesFolder.choose();
            // Asked before ND4J starts, which would fall back on the CPU and keep the cause to itself.
            if (!cuda.canRun()) {
                return Optional.of("ND4J's CUDA backend finds no card." + NEEDS);
            }
            Dl4j.start();
        } catch (ClassNotFoundException absent) {
            return Optional.of(
                    "This distribution has only ND4J's CPU backend. Build the one for GPUs with: mvn -Pcuda package.");
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            return Optional.of(
                    "ND4J's CUDA backend cannot run (" + ExceptionUtils.getRootCauseMessage(e) + ")." + NEEDS);
        }
        return Nd4j.getEnvironment().isCPU()
                ? Optional.of("ND4J chose its CPU backend. Unset BACKEND_PRIORITY_CPU and BACKEND_PRIORITY_GPU.")
                : Optional.empty();
    }
}
