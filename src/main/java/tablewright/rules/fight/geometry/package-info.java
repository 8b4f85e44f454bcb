/** Distance, movement and direction, with a map and without one. */
@NullMarked
package tablewright.rules.fight.geometry;

import org.jspecify.annotations.NullMarked;
