/** How the server meets a network: its port, its certificate, a proxy in front of it, and other origins. */
@NullMarked
package dev.precis.webapp.internal.network;

import org.jspecify.annotations.NullMarked;
