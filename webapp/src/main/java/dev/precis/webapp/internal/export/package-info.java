/** The files that summaries leave as. Whatever they hold stays text in the program that opens them. */
@NullMarked
package dev.precis.webapp.internal.export;

import org.jspecify.annotations.NullMarked;
