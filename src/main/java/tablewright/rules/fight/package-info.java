/** A fight's state and the steps that all rules share. Nothing here names a house rule. */
@NullMarked
package tablewright.rules.fight;

import org.jspecify.annotations.NullMarked;
