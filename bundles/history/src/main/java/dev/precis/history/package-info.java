/** The summaries that users have saved. */
@Export
@Version("1.0.0")
@NullMarked
package dev.precis.history;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
