package tablewright.encounters.fights.live;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Square;

/**
 * What a fight froze of its rules, its map and everyone who joined it. Later changes to the campaign leave it alone.
 * Newcomers are added at the end, so every earlier state of the fight still fits it.
 *
 * @param notes the DM's own
 * @param waves the names of those that were prepared, in order
 */
public record Roster(
        RuleChoices rules,
        String notes,
        @Nullable Battlefield field,
        List<String> waves,
        List<Kind> kinds,
        List<Entrant> entrants) {

    /** Those who are there from the start count as wave 1. */
    public static final int FIRST_LATE_WAVE = 2;

    /**
     * A stat block that the members of one group share.
     *
     * @param creatureKey empty for a character
     * @param reminders its traits and actions that the engine does not compute
     */
    public record Kind(StatBlock statBlock, String creatureKey, int xp, List<String> reminders) {}

    /**
     * One combatant, as it joined.
     *
     * @param id random, so that it tells a player nothing about who else is in the fight
     * @param name what the table calls it, which may not be the stat block's name
     * @param kind its place among the kinds
     */
    public record Entrant(String id, String name, Side side, int kind, Entrance entrance) {}

    /**
     * How it came in.
     *
     * @param wave 0 if it waited for none
     * @param vitals those that a character brought
     */
    public record Entrance(
            int wave,
            boolean hidden,
            boolean surprised,
            boolean sharesInitiative,
            @Nullable Square square,
            @Nullable Vitals vitals) {}

    /** Whether the other is this combatant, or a creature that it has summoned. */
    public static boolean answersFor(String id, String other) {
        return other.equals(id) || other.startsWith(id + Summons.OF);
    }

    public static Roster empty(RuleChoices rules, String notes, @Nullable Battlefield field) {
        return new Roster(rules, notes, field, List.of(), List.of(), List.of());
    }

    public Roster with(List<String> allWaves, List<Kind> allKinds, List<Entrant> allEntrants) {
        return new Roster(rules, notes, field, List.copyOf(allWaves), List.copyOf(allKinds), List.copyOf(allEntrants));
    }

    /** As it was when it had only so many entrants. */
    Roster upTo(int count) {
        return with(waves, kinds.subList(0, entrants.get(count - 1).kind() + 1), entrants.subList(0, count));
    }

    public Entrant entrant(String id) {
        return entrants.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow();
    }

    public Kind kindOf(Combatant combatant) {
        return kinds.get(entrant(combatant.id()).kind());
    }
}
