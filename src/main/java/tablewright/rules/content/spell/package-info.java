/** Spells, and what a creature can cast, as immutable values. */
@NullMarked
package tablewright.rules.content.spell;

import org.jspecify.annotations.NullMarked;
