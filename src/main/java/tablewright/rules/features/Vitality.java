package tablewright.rules.features;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Ailment;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Arrivals;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.DamageDice;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;

/** The outcomes that change hit points, their maximum, and life. */
final class Vitality {
    private static final String HEALING = "features.healing";
    private static final String DRAIN = "features.drain";

    private Vitality() {}

    /** The dice are rolled once for all the targets. */
    static void hurt(List<Damage> listed, List<Combatant> targets, Activation use) {
        if (targets.isEmpty()) {
            return;
        }
        var blow = use.about(targets.get(0)).blow();
        boolean partOfHit = blow != null && AttackTriggers.followsTheDamage(use.feature);
        var damage = blow != null && partOfHit
                ? listed.stream().map(it -> Modifiers.typedLike(blow, it)).toList()
                : listed;
        var rolled = roll(damage, 1, use.potency(), use.user, use.table);
        for (var target : targets) {
            var harm = new Harm(use.potency()).from(use.user).countDice(rolled.dice());
            damage.stream().map(Damage::type).distinct().forEach(type -> harm.add(rolled.amount(type), type));
            if (partOfHit) {
                harm.passArmor();
            }
            Wounds.inflict(harm, target, use.fight, use.table);
            use.dealt(target, harm);
        }
    }

    static Harm roll(List<Damage> damage, int times, Potency potency, Combatant roller, Table table) {
        var harm = new Harm(potency).from(roller);
        for (var part : damage) {
            var tally = new Tally(DamageDice.ofEffect(roller, part, potency, table), roller, "damage");
            for (int i = 0; i < times; i++) {
                tally.roll(part.dice());
            }
            harm.add(tally, "5e.damage", part);
        }
        return harm;
    }

    static void affect(Outcome outcome, Combatant target, Activation use) {
        if (outcome instanceof Bodily.Heal it) {
            if (use.cast != null) {
                Ailment.cure(Ailment.Cure.HEALING_SPELL, target, use.table);
            }
            if (target.health().hitPoints() < target.maxHitPoints()
                    || target.effects().has(Effect.BorrowedBody.class)) {
                heal(amount(it.amount(), "healing", use), target, use.table);
            }
        } else if (outcome instanceof Bodily.Grant it) {
            grant(it.pool(), amount(it.amount(), it.pool().replace('-', ' '), use), target, use);
        } else if (outcome instanceof Bodily.Drain it) {
            drain(dealt(it.only(), target, use), target, use);
        } else {
            var weaken = (Bodily.Weaken) outcome;
            weaken(weaken.ability(), amount(weaken.amount(), "ability loss", use), target, use);
        }
    }

    static int amount(Dice dice, String purpose, Activation use) {
        return dice.terms().isEmpty()
                ? Math.max(0, dice.bonus())
                : new Tally(use.table, use.user, purpose).roll(dice).report(Telling.USE);
    }

    /** The players are told the whole amount, since what was missing would give a creature's hit points away. */
    static void heal(int amount, Combatant target, Table table) {
        if (amount == 0 || !target.isAlive()) {
            return;
        }
        if (Arrays.stream(target.hooksAt(HookPoint.BARS_HEALING)).noneMatch(Hooks::barsHealing)) {
            table.tell(HEALING, "{} regains {} hit points.", target, amount);
        }
        Wounds.heal(amount, target, target.fight(), table);
    }

    static void feed(Bodily.Feed feed, Combatant target, Activation use) {
        heal(dealt(feed.only(), target, use) / (feed.half() ? 2 : 1), use.user, use.table);
    }

    private static int dealt(@Nullable DamageType only, Combatant target, Activation use) {
        var harm = use.about(target).harm();
        return harm == null ? 0 : only == null ? harm.total() : harm.amount(only);
    }

    private static void grant(String pool, int amount, Combatant target, Activation use) {
        if (pool.equals(Bodily.Grant.TEMPORARY_HIT_POINTS)) {
            Wounds.cushion(amount, target);
            use.table.tell(HEALING, "{} gains {} temporary hit points.", target, amount);
        } else if (use.fight.rules().all(Pools.class).stream()
                .noneMatch(it -> it.grant(pool, target, amount, use.fight, use.table))) {
            Telling.note(
                    use.feature,
                    use.user,
                    List.of(target),
                    "It grants " + amount + " " + pool.replace('-', ' ') + ", which no rule in force keeps.",
                    use.table);
        }
    }

    private static void drain(int amount, Combatant target, Activation use) {
        if (amount == 0) {
            return;
        }
        var before = target.effects().first(Drained.class);
        target.effects().removeAll(Drained.class);
        target.effects().add(new Drained(amount + (before == null ? 0 : before.amount())), Expiry.NEVER);
        use.table.tell(DRAIN, "{}'s hit point maximum falls by {}.", target, amount);
        Wounds.capAtMaximum(target, use.fight, use.table);
    }

    private static void weaken(Ability ability, int amount, Combatant target, Activation use) {
        int lost = Math.min(amount, target.creature().abilities().score(ability));
        int before = target.effects().ofType(Weakened.class).stream()
                .filter(it -> it.ability() == ability)
                .mapToInt(Weakened::amount)
                .sum();
        target.effects().remove(new Weakened(ability, before));
        target.effects().add(new Weakened(ability, before + lost), Expiry.NEVER);
        use.table.tell(DRAIN, "{} loses {} {}.", target, amount, ability.label());
        if (target.creature().abilities().score(ability) <= 0) {
            Wounds.kill(target, use.fight, use.table);
        }
    }

    static void decide(Bodily.Fate fate, Combatant target, Activation use) {
        var health = target.health();
        switch (fate) {
            case DIES -> Wounds.kill(target, use.fight, use.table);
            case DROPS_TO_ZERO -> {
                if (target.isStanding()) {
                    var harm = new Harm(use.potency()).from(use.user);
                    Wounds.inflict(
                            harm.add(health.hitPoints() + health.temporary(), DamageType.UNTYPED),
                            target,
                            use.fight,
                            use.table);
                }
            }
            case DIES_IF_DRAINED -> Wounds.capAtMaximum(target, use.fight, use.table);
            case LOSES_CONCENTRATION -> Concentration.end(target, use.table);
            case LEAVES -> {
                if (target.isAlive() && use.fight.clock().round() > 0) {
                    use.table.tell(Telling.EFFECT, "{} is gone from the fight.", target);
                    Arrivals.dismiss(target, use.fight);
                }
            }
            case IS_STABLE -> {
                if (health.life() == Life.DYING) {
                    use.fight.setLife(target, Life.STABLE);
                    use.table.tell(Telling.EFFECT, "{} is stable.", target);
                }
            }
            case KEEPS_ONE_HIT_POINT -> use.keepsOneHitPoint = true;
            case SUCCEEDS -> {
                var save = use.about(use.user).save();
                if (save != null) {
                    save.succeedAnyway();
                    use.table.tell("features.legendary", "{} succeeds instead.", use.user);
                }
            }
        }
    }
}
