/** A character's spells: the sheet's Spells tab, preparing and learning, and casting outside a fight. */
@NullMarked
package tablewright.characters.casting;

import org.jspecify.annotations.NullMarked;
