/** A read-only screen for a shared TV, with what every player may see. */
@NullMarked
package tablewright.encounters.maps.tv;

import org.jspecify.annotations.NullMarked;
