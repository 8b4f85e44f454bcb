package tablewright.encounters.fights.live;

import org.jspecify.annotations.Nullable;
import tablewright.encounters.maps.Backdrop;
import tablewright.rules.fight.geometry.BattleMap;

/** The map that a fight is fought on, with the picture under it if it has one. */
public record Battlefield(BattleMap map, @Nullable Backdrop backdrop) {}
