/** LDA on MALLET's sampler, for the algorithms that need topics. */
@Export
@Version("1.0.0")
@NullMarked
package dev.precis.mallet;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
