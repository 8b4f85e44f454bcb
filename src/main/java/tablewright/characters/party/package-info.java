/** The party as a whole: who is in it, how they stand, and what the DM gives or asks of them. */
@NullMarked
package tablewright.characters.party;

import org.jspecify.annotations.NullMarked;
