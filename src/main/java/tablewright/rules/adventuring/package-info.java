/** Checks, rests, travel and getting around, outside fights. */
@NullMarked
package tablewright.rules.adventuring;

import org.jspecify.annotations.NullMarked;
