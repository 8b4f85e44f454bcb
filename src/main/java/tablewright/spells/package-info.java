/** The catalog of spells: the built-in ones, a campaign's own, and their pages. */
@NullMarked
package tablewright.spells;

import org.jspecify.annotations.NullMarked;
