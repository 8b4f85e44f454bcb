/** Accounts, passwords, sign-ins and tokens, and the gate that checks them on every request. */
@NullMarked
package tablewright.platform.accounts;

import org.jspecify.annotations.NullMarked;
