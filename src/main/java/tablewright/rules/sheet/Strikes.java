package tablewright.rules.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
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

    /** A creature's second weapon is part of its Multiattack. A shield's attack counts on from the listed ones. */
    private void addOffHandStrikes() {
        if (!creature.character()) {
            return;
        }
        var rule = TwoWeaponRule.of(rules, creature);
        var firsts = List.copyOf(strikes);
        var seconds = new ArrayList<Strike>();
        if (hasSecondHandFree()) {
            firsts.stream()
                    .filter(it -> it.mode() == Strike.Mode.MELEE && !it.damage().isEmpty())
                    .forEach(it -> seconds.add(offHand(
                            it.attackIndex(), creature.attacks().get(it.attackIndex()), it.name() + " (off hand)")));
        }
        var shields = creature.protection().shields();
        if (shields.size() == 1) {
            rule.bash(creature, shields.get(0))
                    .ifPresent(bash -> seconds.add(offHand(creature.attacks().size(), bash, bash.name())));
        }
        seconds.stream()
                .flatMap(it -> reworked(it).stream())
                .filter(it -> rule.followsAny(firsts, it))
                .forEach(this::append);
    }

    /** It drops a positive ability modifier from its damage, and has no place among the strikes yet. */
    private Strike offHand(int attackIndex, Attack attack, String name) {
        int modifier = Math.max(0, creature.modifier(attack.ability()));
        var dice = attack.damage().get(0).dice();
        var damage = damage(attack, dice.plus(-Math.min(modifier, Math.max(0, dice.bonus()))));
        return new Strike(
                -1, attackIndex, attack, Strike.Mode.OFF_HAND, name, toHit(attack), damage, Strike.Changes.NONE);
    }

    private boolean hasSecondHandFree() {
        return creature.protection().shields().stream().allMatch(rules.shields()::leavesHandFree);
    }

    private void add(int attackIndex, Strike.Mode mode, String suffix, @Nullable Dice otherDice) {
        var attack = creature.attacks().get(attackIndex);
        var plain = new Strike(
                -1,
                attackIndex,
                attack,
                mode,
                attack.name() + suffix,
                toHit(attack),
                damage(attack, otherDice),
                Strike.Changes.NONE);
        reworked(plain).forEach(this::append);
    }

    private List<Strike> reworked(Strike plain) {
        var ways = List.of(plain);
        for (var rule : rules.all(StrikeRule.class)) {
            ways = Lists.flatMap(ways, it -> rule.rework(creature, it));
        }
        return ways;
    }

    private void append(Strike strike) {
        strikes.add(Overrides.of(creature, strike).at(strikes.size()));
    }

    private static List<Damage> damage(Attack attack, @Nullable Dice otherDice) {
        var damage = new ArrayList<>(attack.damage());
        if (otherDice != null && !damage.isEmpty()) {
            damage.set(0, damage.get(0).withDice(otherDice));
        }
        return List.copyOf(damage);
    }

    private Figure toHit(Attack attack) {
        var usual = Figure.ZERO.plus(attack.ability(), creature).plus(creature.proficiencyBonus(), "proficiency");
        var listed = usual.value() == attack.toHit() ? usual : Figure.of(attack.toHit(), "to hit");
        return rules.adjusted(listed, (rule, soFar) -> rule.toHit(creature, attack, soFar));
    }
}
