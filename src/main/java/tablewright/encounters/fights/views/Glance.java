package tablewright.encounters.fights.views;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Marks;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Wounds;

/**
 * What anybody at the table can tell about a combatant that they know of.
 *
 * @param health a word: {@code Unhurt}, {@code Hurt}, {@code Bloodied}, {@code Dying}, {@code Stable} or {@code Dead}
 * @param hitPoints null unless the viewer may know them
 */
public record Glance(
        String id,
        String name,
        String side,
        int initiative,
        String health,
        @Nullable HitPoints hitPoints,
        List<String> effects,
        boolean active) {

    static Glance of(Combatant combatant, boolean forDm, boolean active) {
        return new Glance(
                combatant.id(),
                combatant.name(),
                combatant.side().key(),
                combatant.initiative(),
                Wounds.describe(combatant),
                forDm || combatant.creature().character() ? HitPoints.of(combatant) : null,
                // A dead creature's chips would only push the living out of view.
                combatant.isAlive() || combatant.creature().character() ? Marks.on(combatant, forDm) : List.of(),
                active);
    }

    /** The style of its bar or chip. */
    public String tone() {
        return switch (health) {
            case "Unhurt", "Hurt" -> "good";
            case "Bloodied" -> "warn";
            default -> "bad";
        };
    }
}
