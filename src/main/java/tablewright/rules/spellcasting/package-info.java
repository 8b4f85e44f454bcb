/** Casting spells: slots, components and concentration. */
@NullMarked
package tablewright.rules.spellcasting;

import org.jspecify.annotations.NullMarked;
