/** 5E Revised's spellcasting. */
@NullMarked
package tablewright.rules.revised.spellcasting;

import org.jspecify.annotations.NullMarked;
