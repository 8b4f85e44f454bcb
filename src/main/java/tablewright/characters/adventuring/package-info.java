/** Rests, travel, movement, loads and checks from the party page and the sheet. */
@NullMarked
package tablewright.characters.adventuring;

import org.jspecify.annotations.NullMarked;
