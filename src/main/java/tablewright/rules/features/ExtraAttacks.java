package tablewright.rules.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Routine;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Strike;

/** Attacks that a feature makes, outside the Attack action. */
final class ExtraAttacks {
    private ExtraAttacks() {}

    static boolean isOneOf(Strike strike, List<String> attacks) {
        for (int i = 0; i < attacks.size(); i++) {
            if (attacks.get(i).equalsIgnoreCase(strike.attack().name())) {
                return true;
            }
        }
        return false;
    }

    static Stream<Strike> named(Outcome.MakeAttack attack, Combatant user) {
        return user.sheet().strikes().stream()
                .filter(it -> it.mode() != Strike.Mode.OFF_HAND && isOneOf(it, attack.attacks()));
    }

    static boolean isPossible(Outcome.MakeAttack attack, Combatant user) {
        return named(attack, user).anyMatch(it -> AttackDeed.isPossible(user, it, user.fight()));
    }

    /** The enemies that its first attack could be made at; all of them if it opens with something else. */
    static List<Combatant> withinReachOf(Feature feature, Combatant user) {
        if (feature.outcomes().get(0) instanceof Outcome.MakeAttack attack) {
            return named(attack, user)
                    .flatMap(it -> Targets.of(user, it, user.fight()).stream())
                    .distinct()
                    .toList();
        }
        return Targets.enemies(user, user.fight());
    }

    static void make(Outcome.MakeAttack attack, List<Combatant> targets, Activation use) {
        var dice = attack.times();
        int times = dice == null
                ? 1
                : new Tally(use.table, use.user, "attacks").roll(dice).report(Telling.USE);
        boolean picks = targets.equals(List.of(use.user));
        for (int i = 0; i < Math.min(times, Routine.MAX_SLOTS); i++) {
            for (var target : targets) {
                strike(attack, picks ? null : target, use);
            }
        }
    }

    private static void strike(Outcome.MakeAttack attack, @Nullable Combatant given, Activation use) {
        var user = use.user;
        var options = named(attack, user)
                .filter(it -> AttackDeed.isPossible(user, it, use.fight))
                .filter(it -> given == null || Targets.of(user, it, use.fight).contains(given))
                .map(it -> new AttackDeed(user.sheet(), it, Cost.NOTHING))
                .toList();
        if (options.isEmpty() || !user.canAct() || use.fight.isOver()) {
            return;
        }
        var deed = options.size() == 1
                ? options.get(0)
                : use.table.choose(
                        user,
                        new Asked<>(
                                "strike",
                                () -> use.feature.name() + ": with what?",
                                options,
                                () -> Collections.max(
                                        options,
                                        Comparator.comparingDouble(
                                                it -> it.strike().meanDamage()))));
        var blow =
                given == null ? deed.aim(user, use.fight, use.table) : new Blow(use.fight, user, given, deed.strike());
        if (!attack.hit().isEmpty()) {
            blow.attach(new OnHit(attack.hit(), use));
        }
        blow.resolve(use.table);
    }

    private record OnHit(List<Outcome> outcomes, Activation use) implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            use.dealt(blow.target(), harm);
            use.run(outcomes, List.of(blow.target()));
        }
    }
}
