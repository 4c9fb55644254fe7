package dev.precis.webapp.internal.signon;

/** The secrets of one sign-on, which its browser's session keeps while the browser is at the provider. */
record Attempt(String state, String nonce, String verifier) {}
