/** The administrators' charts of use, latency and failures. */
@NullMarked
package dev.precis.webapp.internal.overview;

import org.jspecify.annotations.NullMarked;
