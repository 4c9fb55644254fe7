package dev.precis.accounts;

/**
 * Proof that a user signed in, which a browser session keeps.
 *
 * @param stamp what the user's record held at that time. A change that must end sessions replaces it.
 */
public record SignIn(User user, long stamp) {}
