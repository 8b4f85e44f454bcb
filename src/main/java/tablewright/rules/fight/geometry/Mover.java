package tablewright.rules.fight.geometry;

import java.util.List;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Qualities;

/**
 * A creature about to move, with all that bears on which way it goes.
 *
 * @param dragged those it holds, who come along
 * @param feared those it may not step closer to
 * @param threats the reaches that it would rather not leave
 */
public record Mover(
        Combatant combatant, Pace pace, List<Combatant> dragged, List<Combatant> feared, List<Threat> threats) {

    public record Threat(Combatant enemy, int reach) {}

    public Mover endless() {
        return new Mover(combatant, pace.endless(), dragged, feared, threats);
    }

    Reaches threatened() {
        var reaches = new Reaches(threats.size());
        for (int i = 0; i < threats.size(); i++) {
            reaches.add(Space.of(threats.get(i).enemy()), threats.get(i).reach());
        }
        return reaches;
    }

    /** Allies and the fallen let it by, and so does an enemy two sizes larger or smaller. */
    boolean canPass(Combatant other) {
        if (other.side() == combatant.side() || !other.isStanding()) {
            return true;
        }
        int largerBy = other.creature().size().stepsAboveMedium()
                - combatant.creature().size().stepsAboveMedium();
        return Math.abs(largerBy) >= 2
                || (largerBy > 0 && Qualities.has(combatant, Quality.PASSES_LARGER))
                || dragged.contains(other)
                || combatant.effects().first(Passing.class, it -> it.passesThrough(other)) != null
                || Qualities.has(combatant, Quality.SHARES_SPACES);
    }
}
