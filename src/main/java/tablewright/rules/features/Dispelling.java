package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;

/** Countering a spell as it is cast, and ending those that are on a creature. */
final class Dispelling {
    private Dispelling() {}

    static void attempt(Magical.Dispel terms, List<Combatant> targets, Activation use) {
        var answered = use.answered;
        if (answered != null) {
            use.countered = overcomes(terms, answered, use);
            return;
        }
        for (var target : targets) {
            var casts = target.effects().ofType(Cast.Part.class).stream()
                    .filter(it -> !(it instanceof Sustained kept) || kept.open())
                    .map(Cast.Part::cast)
                    .filter(it -> it != null && it.rounds() > 0)
                    .distinct()
                    .toList();
            if (casts.isEmpty()) {
                use.table.tell(Spells.DISPEL, "There is no spell on {} to end.", target);
            }
            for (var cast : casts) {
                if (overcomes(terms, cast.level(), use)) {
                    use.table.tell(Spells.DISPEL, "A spell on {} is dispelled.", target);
                    target.effects().ofType(Cast.Part.class).stream()
                            .filter(it -> it.isOf(cast) && (!(it instanceof Sustained kept) || kept.open()))
                            .forEach(it -> Cast.end(it, target, use.table));
                }
            }
        }
    }

    private static boolean overcomes(Magical.Dispel terms, int level, Activation use) {
        var cast = use.casting();
        if (!terms.alwaysChecks() && level <= cast.level()) {
            return true;
        }
        var bonus = terms.alwaysChecks()
                ? cast.attack().plus(Math.max(0, cast.level() - Magical.Dispel.USUAL_LEVEL), "higher level")
                : use.user.sheet().check(cast.ability());
        int difficulty = terms.dc() + terms.perLevel() * level;
        int total = Check.of(use.user, cast.ability(), "spellcasting check", bonus)
                .roll(Spells.DISPEL, use.fight, use.table)
                .total();
        use.table.tell(
                Spells.DISPEL,
                "{} {}: {} against DC {}.",
                use.user,
                total >= difficulty ? "succeeds" : "fails",
                total,
                difficulty);
        return total >= difficulty;
    }
}
