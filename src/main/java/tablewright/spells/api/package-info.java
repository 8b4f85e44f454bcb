/** A campaign's spells, for other modules. */
@NullMarked
package tablewright.spells.api;

import org.jspecify.annotations.NullMarked;
