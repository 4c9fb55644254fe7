/** The hierarchical attention network as a DL4J graph, and its custom layers. */
@NullMarked
package dev.precis.algorithm.bihan.network;

import org.jspecify.annotations.NullMarked;
