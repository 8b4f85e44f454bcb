package tablewright.encounters.fights.views;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Roster;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Wounds;
import tablewright.rules.paper.Experience;

/**
 * How a fight went, once it is over.
 *
 * @param xp what the defeated foes are worth; null for players, whom it would tell what they fought
 * @param award the XP that each character has been given, or 0
 */
public record Summary(
        int rounds, List<Row> combatants, @Nullable Xp xp, int award) {

    /** {@code falls} counts its drops to 0 hit points. */
    public record Row(String name, String side, String fate, int damageDealt, int damageTaken, int falls) {}

    public record Xp(int total, int characters, int share) {

        public static Xp of(Fight fight, Roster roster) {
            int total = fight.combatants().stream()
                    .filter(it -> it.side() == Side.FOES && Wounds.hitPointsOf(it) == 0)
                    .mapToInt(it -> roster.kindOf(it).xp())
                    .sum();
            int characters =
                    (int) fight.combatants().stream().filter(Xp::isEarnedBy).count();
            return new Xp(total, characters, Experience.share(total, characters));
        }

        public String totalText() {
            return String.format(Locale.US, "%,d", total);
        }

        public static boolean isEarnedBy(Combatant combatant) {
            return combatant.side() == Side.PARTY && combatant.creature().character();
        }
    }

    /** Null while the fight goes on. Players get the characters' rows only. */
    static @Nullable Summary of(Scene scene, boolean forDm) {
        var fight = scene.fight();
        if (!fight.isOver()) return null;
        var rows = fight.combatants().stream()
                .filter(it -> forDm ? tookPart(it) : it.creature().character())
                .sorted(Comparator.comparing(Combatant::side))
                .map(Summary::row)
                .toList();
        return new Summary(
                fight.clock().round(),
                rows,
                forDm ? Xp.of(fight, scene.roster()) : null,
                scene.progress().award());
    }

    private static boolean tookPart(Combatant combatant) {
        return !combatant.isRemoved()
                || !combatant.isHidden()
                || combatant.score().save().taken() > 0;
    }

    private static Row row(Combatant combatant) {
        var score = combatant.score().save();
        boolean left = combatant.isRemoved() && combatant.health().life() == Life.UP;
        return new Row(
                combatant.name(),
                combatant.side().key(),
                left ? "Left" : Wounds.describe(combatant),
                score.dealt(),
                score.taken(),
                score.falls());
    }
}
