/** Single sign-on by OpenID Connect. Its library loads with the first sign-on. */
@NullMarked
package dev.precis.webapp.internal.signon;

import org.jspecify.annotations.NullMarked;
