package tablewright.rules.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Routine;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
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
    private static final String ANY_WEAPON = "any weapon";
    private static final String ANY_MELEE = "any melee";
    private static final String ANY_RANGED = "any ranged";

    private ExtraAttacks() {}

    /** Marks an attack as one that this feature made. */
    record MadeBy(String feature) implements Hooks {}

    static boolean isAKind(String name) {
        return Stream.of(ANY_WEAPON, ANY_MELEE, ANY_RANGED).anyMatch(name::equalsIgnoreCase);
    }

    static boolean isOneOf(Strike strike, List<String> attacks) {
        return isOneOf(strike.attack(), strike.isRanged(), attacks);
    }

    /** By its name, its weapon's key, or its kind. */
    static boolean isOneOf(Attack attack, boolean ranged, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean ofKind =
                    name.equalsIgnoreCase(ANY_WEAPON) || name.equalsIgnoreCase(ranged ? ANY_RANGED : ANY_MELEE);
            if (name.equalsIgnoreCase(attack.name())
                    || (ofKind && !attack.isSpell())
                    || (attack.weapon() != null && name.equals(attack.weapon().key()))) {
                return true;
            }
        }
        return false;
    }

    static boolean isMadeBy(Blow blow, List<String> features) {
        return blow.attached(MadeBy.class)
                .filter(it -> Lists.any(features, it.feature()::equalsIgnoreCase))
                .isPresent();
    }

    static Stream<Strike> named(Rolled.MakeAttack attack, Combatant user) {
        return user.sheet().strikes().stream().filter(it -> isNamed(it, attack));
    }

    private static boolean isNamed(Strike strike, Rolled.MakeAttack attack) {
        return strike.mode() != Strike.Mode.OFF_HAND && isOneOf(strike, attack.attacks());
    }

    static boolean isPossible(Rolled.MakeAttack attack, Combatant user) {
        return Lists.any(
                user.sheet().strikes(), it -> isNamed(it, attack) && AttackDeed.isPossible(user, it, user.fight()));
    }

    /** The enemies that its first attack could be made at; all of them if it opens with something else. */
    static List<Combatant> withinReachOf(Feature feature, Combatant user) {
        if (feature.outcomes().get(0) instanceof Rolled.MakeAttack attack) {
            return named(attack, user)
                    .flatMap(it -> Targets.of(user, it, user.fight()).stream())
                    .distinct()
                    .toList();
        }
        return Targets.enemies(user, user.fight());
    }

    static void make(Rolled.MakeAttack attack, List<Combatant> targets, Activation use) {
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

    private static void strike(Rolled.MakeAttack attack, @Nullable Combatant given, Activation use) {
        var user = use.user;
        var strikes = Lists.only(
                user.sheet().strikes(),
                it -> isNamed(it, attack)
                        && AttackDeed.isPossible(user, it, use.fight)
                        && (given == null || Targets.of(user, it, use.fight).contains(given)));
        var options = Lists.map(strikes, it -> new AttackDeed(user.sheet(), it, Cost.NOTHING));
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
        blow.attach(new MadeBy(use.feature.name()));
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
