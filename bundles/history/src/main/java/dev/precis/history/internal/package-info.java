/** The history's table. */
@NullMarked
package dev.precis.history.internal;

import org.jspecify.annotations.NullMarked;
