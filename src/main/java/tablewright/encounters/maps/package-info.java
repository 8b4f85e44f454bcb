/** Draws battle maps as SVG, and keeps their background images. */
@NullMarked
package tablewright.encounters.maps;

import org.jspecify.annotations.NullMarked;
