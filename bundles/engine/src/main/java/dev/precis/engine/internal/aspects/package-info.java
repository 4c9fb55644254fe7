/** Finds what reviews talk about, and the sentences that do. */
@NullMarked
package dev.precis.engine.internal.aspects;

import org.jspecify.annotations.NullMarked;
