/** Bi-HAN: what its network reads of a text, how it is trained, and how its ratings become a summary. */
@NullMarked
package dev.precis.algorithm.bihan;

import org.jspecify.annotations.NullMarked;
