package tablewright.encounters.fights.live;

import java.util.Optional;

/** Where a fight finds the creatures that its spells call for. */
public interface Conjured {
    /** For a fight with no bestiary: each such spell is left to the DM. */
    Conjured NOBODY = key -> Optional.empty();

    Optional<Roster.Kind> find(String creatureKey);
}
