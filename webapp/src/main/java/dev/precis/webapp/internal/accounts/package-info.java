/** The pages for one's own account, for users, and for the audit log. */
@NullMarked
package dev.precis.webapp.internal.accounts;

import org.jspecify.annotations.NullMarked;
