/** What a combatant can do on its turn or as a reaction. A turn structure decides which are on offer. */
@NullMarked
package tablewright.rules.fight.deeds;

import org.jspecify.annotations.NullMarked;
