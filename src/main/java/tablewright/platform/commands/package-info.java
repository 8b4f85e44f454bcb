/** Idempotency keys: a command that is sent twice applies once. */
@NullMarked
package tablewright.platform.commands;

import org.jspecify.annotations.NullMarked;
