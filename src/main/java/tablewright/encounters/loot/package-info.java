/** Loot: what an encounter yields, and how the party shares it. */
@NullMarked
package tablewright.encounters.loot;

import org.jspecify.annotations.NullMarked;
