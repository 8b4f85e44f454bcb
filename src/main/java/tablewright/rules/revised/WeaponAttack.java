package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Strike;

/** A melee weapon attack that is made on what an enemy holds, in place of one on the enemy. */
final class WeaponAttack {
    /** What the attack does once it is aimed and paid for. It is not yet declared. */
    interface Attempt {
        void make(Blow blow, Strike held, Table table);
    }

    private WeaponAttack() {}

    static Optional<Deed> offer(String key, String label, String hint, Combatant actor, Fight fight, Attempt attempt) {
        var attacks = actor.budget().attacks().next().stream()
                .filter(strike -> isMeleeWeapon(strike)
                        && actor.canMake(strike)
                        && !armed(actor, strike, fight).isEmpty())
                .map(strike -> new AttackDeed(actor.sheet(), strike, Cost.ACTION))
                .toList();
        if (attacks.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new SpecialAttack(key, label, hint, (it, in, table) -> {
            var strike =
                    table.pick(it, "strike", label + ": with what?", attacks).strike();
            var target = table.pick(it, "armed-target", label + ": against whom?", armed(it, strike, in));
            var held = pickHeld(it, target, table);
            it.budget().spendAttack(strike);
            attempt.make(new Blow(in, it, target, strike), held, table);
        }));
    }

    static boolean isMeleeWeapon(Strike strike) {
        return !strike.isRanged() && !strike.attack().isSpell();
    }

    static boolean isArmed(Combatant combatant) {
        return !combatant.hands().weapons().isEmpty();
    }

    static Strike pickHeld(Combatant attacker, Combatant target, Table table) {
        var weapons = target.hands().weapons().stream()
                .map(it -> new Labeled<>("held-" + it.attackIndex(), it.attack().name(), it))
                .toList();
        return table.pick(attacker, "held-weapon", "Which of its weapons?", weapons)
                .value();
    }

    private static List<Combatant> armed(Combatant actor, Strike strike, Fight fight) {
        return Targets.of(actor, strike, fight).stream()
                .filter(WeaponAttack::isArmed)
                .toList();
    }
}
