/** The page for reading about the REST API and trying it. */
@NullMarked
package dev.precis.webapp.internal.apidocs;

import org.jspecify.annotations.NullMarked;
