package dev.precis.runtime;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The OSGi service that says where this process's networks run. Without one, a worker counts as having no GPU.
 *
 * <p>A worker asks once, at its start, unless its device is set to {@code cpu}. The default is {@code auto}, so the
 * answer must be quick where no GPU backend is installed.
 */
@ConsumerType
public interface Device {
    /** Returns nothing where ND4J really runs on a GPU, and otherwise a sentence with the cause and the cure. */
    Optional<String> whyNoGpu();
}
