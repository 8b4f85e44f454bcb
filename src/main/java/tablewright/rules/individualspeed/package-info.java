/** Individual Speed. */
@NullMarked
package tablewright.rules.individualspeed;

import org.jspecify.annotations.NullMarked;
