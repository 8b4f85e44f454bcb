/** What other modules may ask of the equipment catalog. */
@NullMarked
package tablewright.equipment.api;

import org.jspecify.annotations.NullMarked;
