/** The map on the fight pages: tokens, and the open question's squares. */
@NullMarked
package tablewright.encounters.maps.live;

import org.jspecify.annotations.NullMarked;
