package tablewright.encounters.prep;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/**
 * Creatures of one kind that enter a fight alike.
 *
 * @param groupId never reused within its encounter
 * @param creature a bestiary key
 * @param shownAs what players see instead of the true name, or empty
 */
@Embeddable
record CreatureGroup(
        int groupId,
        String creature,
        int headcount,

        @Enumerated(EnumType.STRING) @JdbcTypeCode(SqlTypes.VARCHAR)
        Side side,

        boolean hidden,
        String shownAs) {

    private static final int LONGEST_NAME = 60;

    static CreatureGroup read(int groupId, String creature, TypedEncounter.TypedGroup typed) {
        var side = Fields.optionalText("The side", typed.side(), LONGEST_NAME);
        return new CreatureGroup(
                groupId,
                creature,
                typed.count() == null ? 1 : Fields.wholeNumber("The count", typed.count(), 1, Fight.MAX_COMBATANTS),
                side.isEmpty() ? Side.FOES : Keyed.parse(Side.class, "side", side),
                typed.hidden(),
                Fields.optionalText("The name that players see", typed.shownAs(), LONGEST_NAME));
    }

    public boolean isFoe() {
        return side == Side.FOES;
    }

    /** Whether another of this creature, added with no settings, belongs here. */
    boolean takes(String newcomer) {
        return creature.equals(newcomer) && isFoe() && !hidden && shownAs.isEmpty();
    }

    CreatureGroup plusOne() {
        return new CreatureGroup(groupId, creature, headcount + 1, side, hidden, shownAs);
    }
}
