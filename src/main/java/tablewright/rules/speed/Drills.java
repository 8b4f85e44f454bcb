package tablewright.rules.speed;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.feats.Knacks;
import tablewright.rules.features.Modifiers;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** All the {@link Drill}s of one sheet, as one. */
record Drills(List<Drill> all, Set<Drill.Perk> perks, int criticalSpeed) {
    private static final Derivation<Drills> OF_SHEET = Derivation.of(Drills::gathered);

    static Drills of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    static Drills of(Combatant combatant) {
        return of(combatant.sheet());
    }

    private static Drills gathered(Sheet sheet) {
        var own = sheet.rules().all(Knacks.class).stream().flatMap(it -> it.of(sheet.creature()).stream());
        var all = Stream.concat(sheet.rules().inForce().stream(), own)
                .filter(Drill.class::isInstance)
                .map(Drill.class::cast)
                .toList();
        var perks = EnumSet.noneOf(Drill.Perk.class);
        all.forEach(it -> perks.addAll(it.perks()));
        int criticalSpeed =
                all.stream().mapToInt(it -> it.criticalSpeed(sheet.creature())).reduce(20, Math::min);
        return new Drills(all, perks, criticalSpeed);
    }

    boolean has(Drill.Perk perk) {
        return perks.contains(perk);
    }

    /** Those that might parry with no roll. */
    List<Drill> sure() {
        return has(Drill.Perk.PARRIES_SURELY) ? all : List.of();
    }

    static boolean isReckless(Combatant combatant) {
        return Qualities.has(combatant, Quality.RECKLESS) && of(combatant).has(Drill.Perk.RECKLESSNESS_COUNTS);
    }

    static boolean evades(Combatant combatant) {
        return Qualities.has(combatant, Quality.EVASION) && of(combatant).has(Drill.Perk.EVASION_COUNTS);
    }

    Figure sum(Function<Drill, Figure> each) {
        var sum = Figure.ZERO;
        for (int i = 0; i < all.size(); i++) {
            sum = sum.plus(each.apply(all.get(i)));
        }
        return sum;
    }

    boolean any(Predicate<Drill> test) {
        for (int i = 0; i < all.size(); i++) {
            if (test.test(all.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** What traits and effects, such as a rage, add to parries and blocks for as long as they last. */
    static Figure reductionNow(Combatant defender) {
        return defender.creature().character() ? Modifiers.adjustment(defender, "guard-reduction") : Figure.ZERO;
    }

    Table parryDice(Strike weapon, Table table) {
        var changed = table;
        for (int i = 0; i < all.size(); i++) {
            changed = all.get(i).parryDice(weapon, changed);
        }
        return changed;
    }
}
