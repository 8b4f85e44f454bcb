/** The effects that every set of rules has. */
@NullMarked
package tablewright.rules.fight.effects;

import org.jspecify.annotations.NullMarked;
