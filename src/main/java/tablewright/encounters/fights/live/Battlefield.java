package tablewright.encounters.fights.live;

import tablewright.encounters.maps.Backdrop;
import tablewright.rules.fight.geometry.BattleMap;
import org.jspecify.annotations.Nullable;

/** The map that a fight is fought on, with the picture under it if it has one. */
public record Battlefield(BattleMap map, @Nullable Backdrop backdrop) {}
