package tablewright.encounters.prep;

import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.util.Objects;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import tablewright.platform.api.Fields;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/**
 * Creatures of one kind that enter a fight alike.
 *
 * @param groupId never reused within its encounter
 * @param creature a bestiary key
 * @param shownAs what players see instead of the true name, or empty
 * @param wave the name of the wave that it waits for, or empty
 */
@Embeddable
record CreatureGroup(
        int groupId,
        String creature,
        int headcount,

        @Enumerated(EnumType.STRING) @JdbcTypeCode(SqlTypes.VARCHAR)
        Side side,

        boolean hidden,
        String shownAs,
        String wave,
        boolean surprised,
        boolean sharesInitiative,
        @Convert(converter = GroupPicks.AsJson.class) GroupPicks picks) {

    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_WAVE = 40;

    static CreatureGroup read(int groupId, String creature, TypedEncounter.TypedGroup typed, GroupPicks picks) {
        return new CreatureGroup(
                groupId,
                creature,
                typed.count() == null ? 1 : Fields.wholeNumber("The count", typed.count(), 1, Fight.MAX_COMBATANTS),
                Fields.choice(Side.class, "side", typed.side()).orElse(Side.FOES),
                typed.hidden(),
                Fields.optionalText("The name that players see", typed.shownAs(), LONGEST_NAME),
                Fields.optionalText("The wave", typed.wave(), LONGEST_WAVE),
                typed.surprised(),
                Objects.requireNonNullElse(typed.sharesInitiative(), true),
                picks);
    }

    public boolean isFoe() {
        return side == Side.FOES;
    }

    /** Whether another of this creature, added with no settings, belongs here. */
    boolean takes(String newcomer) {
        return creature.equals(newcomer)
                && isFoe()
                && !hidden
                && !surprised
                && shownAs.isEmpty()
                && wave.isEmpty()
                && picks.values().isEmpty();
    }

    CreatureGroup plusOne() {
        return of(headcount + 1);
    }

    CreatureGroup of(int count) {
        return new CreatureGroup(
                groupId, creature, count, side, hidden, shownAs, wave, surprised, sharesInitiative, picks);
    }
}
