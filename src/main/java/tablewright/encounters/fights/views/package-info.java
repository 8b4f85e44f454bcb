/** What the DM and the players are shown of a fight. A player's view is built from an allow-list. */
@NullMarked
package tablewright.encounters.fights.views;

import org.jspecify.annotations.NullMarked;
