package tablewright.rules.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

/** Lists every way in which a stat block's attacks can be made. */
final class Strikes {
    private final StatBlock creature;
    private final SheetRules rules;
    private final List<Strike> strikes = new ArrayList<>();

    private Strikes(StatBlock creature, SheetRules rules) {
        this.rules = rules;
        this.creature = creature;
    }

    static List<Strike> of(StatBlock creature, SheetRules rules) {
        var all = new Strikes(creature, rules);
        for (int i = 0; i < creature.attacks().size(); i++) {
            all.addWaysToUse(i, creature.attacks().get(i));
        }
        all.addOffHandStrikes();
        return List.copyOf(all.strikes);
    }

    private void addWaysToUse(int attackIndex, Attack attack) {
        if (attack.reach() > 0) {
            add(attackIndex, Strike.Mode.MELEE, "", null);
        }
        if (attack.twoHandedDice() != null && hasSecondHandFree()) {
            add(attackIndex, Strike.Mode.TWO_HANDED, " (two hands)", attack.twoHandedDice());
        }
        if (attack.range() != null) {
            add(attackIndex, Strike.Mode.RANGED, attack.reach() > 0 ? " (thrown)" : "", attack.rangedDice());
        }
    }

    /** Two-weapon fighting drops a positive ability modifier. A creature's own is part of its Multiattack. */
    private void addOffHandStrikes() {
        var light = strikes.stream()
                .filter(it -> it.isLightMelee() && !it.damage().isEmpty())
                .toList();
        if (!creature.character() || !hasSecondHandFree() || light.size() < 2) {
            return;
        }
        for (var strike : light) {
            int modifier = Math.max(0, creature.modifier(strike.attack().ability()));
            var dice = strike.damage().get(0).dice();
            add(
                    strike.attackIndex(),
                    Strike.Mode.OFF_HAND,
                    " (off hand)",
                    dice.plus(-Math.min(modifier, Math.max(0, dice.bonus()))));
        }
    }

    private boolean hasSecondHandFree() {
        return creature.protection().shields().isEmpty();
    }

    private void add(int attackIndex, Strike.Mode mode, String suffix, @Nullable Dice otherDice) {
        var attack = creature.attacks().get(attackIndex);
        var damage = new ArrayList<>(attack.damage());
        if (otherDice != null && !damage.isEmpty()) {
            damage.set(0, damage.get(0).withDice(otherDice));
        }
        strikes.add(new Strike(
                strikes.size(), attackIndex, attack, mode, attack.name() + suffix, toHit(attack), List.copyOf(damage)));
    }

    private Figure toHit(Attack attack) {
        var usual = Figure.ZERO.plus(attack.ability(), creature).plus(creature.proficiencyBonus(), "proficiency");
        var listed = usual.value() == attack.toHit() ? usual : Figure.of(attack.toHit(), "to hit");
        return rules.adjusted(listed, (rule, soFar) -> rule.toHit(creature, attack, soFar));
    }
}
