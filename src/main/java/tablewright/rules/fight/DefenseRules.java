package tablewright.rules.fight;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.DefenseFigures;

/** The defense topic: everything between declaring an attack and rolling its damage. */
public interface DefenseRules extends DefenseFigures {

    void resolve(Blow blow, Table table);

    /** What each target, if any, puts between itself and an effect that has no attack roll. */
    default Map<Combatant, Guard> guardAgainst(ForcedSave forced, Table table) {
        return Map.of();
    }

    /** The deeds, such as Dodge, by which this combatant could improve its defense. */
    List<Deed> defensiveDeeds(Combatant actor, Fight fight);

    default List<StandingChoice> standingChoices() {
        return List.of();
    }

    /** Whether resistance and vulnerability come before guards and DR. */
    default boolean resistsFirst() {
        return false;
    }

    /** Whether what a spell adds to Armor Class is DR instead. */
    default boolean wardsReduce() {
        return false;
    }
}
