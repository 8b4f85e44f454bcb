/** Movement. */
@NullMarked
package tablewright.rules.movement;

import org.jspecify.annotations.NullMarked;
