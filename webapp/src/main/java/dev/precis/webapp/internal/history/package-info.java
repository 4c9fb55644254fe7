/** The pages of a user's saved summaries, and the buttons that keep a summary or pass it on. */
@NullMarked
package dev.precis.webapp.internal.history;

import org.jspecify.annotations.NullMarked;
