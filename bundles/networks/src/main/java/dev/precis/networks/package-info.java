/** What the recurrent networks share: custom layers for DL4J graphs, embeddings, the training loop and request batching. */
@Export
@Version("1.0.0")
@NullMarked
package dev.precis.networks;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
