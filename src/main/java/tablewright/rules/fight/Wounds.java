package tablewright.rules.fight;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.sheet.Figure;

/** Takes damage through armor, resistance and temporary hit points to a combatant, and heals it. */
public final class Wounds {
    private static final String RULE = "5e.damage";
    private static final DamageTrait.Kind[] TRAIT_KINDS = DamageTrait.Kind.values();

    private Wounds() {}

    /** Puts a guard between the harm and its target, and returns whether the attack or spell now has no effect. */
    public static boolean isStopped(Harm harm, Guard guard, Combatant target, Fight fight, Table table) {
        if (guard != Guard.NONE && fight.rules().defense().resistsFirst()) {
            int before = harm.total();
            var working = table.listening() ? new StringBuilder() : null;
            resist(harm, target, working);
            if (harm.total() != before) {
                table.tell(RULE, "Against {}: {}{} = {}.", target, before, String.valueOf(working), harm.total());
            }
        }
        return guard.stops(harm, table);
    }

    /** Afterward the harm's total is what the target took. */
    public static void inflict(Harm harm, Combatant target, Fight fight, Table table) {
        var working = soften(harm, target, fight, table);
        if (harm.total() >= target.health().hitPoints() + target.health().temporary() && target.isStanding()) {
            for (var hook : target.hooksAt(HookPoint.ABOUT_TO_FALL)) {
                hook.aboutToFall(target, harm, table);
            }
        }
        take(harm, target, working, fight, table);
    }

    /** What gets past the target's armor and resistances, for harm that then does something other than wound. */
    public static int leftOf(Harm harm, Combatant target, Fight fight, Table table) {
        soften(harm, target, fight, table);
        return harm.total();
    }

    /** Returns the working, if anybody listens. */
    private static @Nullable StringBuilder soften(Harm harm, Combatant target, Fight fight, Table table) {
        for (var hook : target.hooksAt(HookPoint.BEFORE_HARM)) {
            hook.beforeHarm(target, harm, fight, table);
        }
        var working = table.listening() ? new StringBuilder().append(harm.total()) : null;
        int reduction = harm.reductionOr(target.sheet().damageReduction()).value();
        if (reduction > 0 || target.heeds(HookPoint.TOUGHNESS)) {
            var hides = Reductions.besidesArmor(harm, target);
            if (fight.rules().defense().resistsFirst()) {
                resist(harm, target, working);
            }
            Reductions.apply(harm, reduction, hides, target, working);
        }
        resist(harm, target, working);
        return working;
    }

    /** For damage that nothing can reduce. Temporary hit points still take it first. */
    public static void inflictWhole(Harm harm, Combatant target, Fight fight, Table table) {
        take(harm, target, table.listening() ? new StringBuilder().append(harm.total()) : null, fight, table);
    }

    private static void take(Harm harm, Combatant target, @Nullable StringBuilder working, Fight fight, Table table) {
        int damage = harm.total();
        if (working != null) {
            String why = working.toString().equals(Integer.toString(damage)) ? "" : " (" + working + ")";
            table.tell(RULE, "{} takes {} damage{}.", target, damage, why);
        }
        if (damage > 0) {
            // Players see what they have dealt, which must not count a creature that they do not know of.
            target.score().took(damage, target.isHidden() ? null : harm.source());
            lose(harm, target, fight, table);
            for (var hook : target.hooksAt(HookPoint.DAMAGED)) {
                hook.damaged(target, harm, fight, table);
            }
        }
    }

    private static void resist(Harm harm, Combatant target, @Nullable StringBuilder working) {
        boolean mayResist = !target.creature().damageTraits().isEmpty()
                || target.heeds(HookPoint.DAMAGE_TRAITS)
                || target.has(Condition.PETRIFIED);
        if (mayResist && harm.meetsResistance()) {
            for (var part = harm.firstPart(); part != null; part = part.next) {
                resist(part, harm, target, working);
            }
        }
    }

    /** Resistance halves and rounds down before vulnerability doubles. */
    private static void resist(Harm.Part part, Harm harm, Combatant target, @Nullable StringBuilder working) {
        for (var kind : TRAIT_KINDS) {
            if (part.amount == 0
                    || !hasTrait(target, kind, part.type, harm.potency())
                    || (kind == DamageTrait.Kind.RESISTANCE && Overcoming.resistanceTo(part.type, harm))) {
                continue;
            }
            int before = part.amount;
            part.amount = switch (kind) {
                case RESISTANCE -> before / 2;
                case IMMUNITY -> 0;
                case VULNERABILITY -> before * 2;
            };
            if (working != null) {
                working.append(Figure.of(part.amount - before, part.type.key() + " " + kind.key())
                        .addends());
            }
        }
    }

    private static boolean hasTrait(Combatant target, DamageTrait.Kind kind, DamageType type, Potency potency) {
        var traits = target.creature().damageTraits();
        for (int i = 0; i < traits.size(); i++) {
            var trait = traits.get(i);
            if (trait.kind() == kind
                    && type.countsAs(trait.type())
                    && trait.against().covers(potency)) {
                return true;
            }
        }
        boolean stoneHasIt = kind == DamageTrait.Kind.RESISTANCE
                ? type != DamageType.UNTYPED
                : kind == DamageTrait.Kind.IMMUNITY && type == DamageType.POISON;
        return (stoneHasIt && target.has(Condition.PETRIFIED)) || Qualities.haveTrait(target, kind, type, potency);
    }

    static void lose(Harm harm, Combatant target, Fight fight, Table table) {
        var health = target.health();
        var body = target.isReshaped() ? target.effects().first(Effect.BorrowedBody.class) : null;
        int spared = body == null ? 0 : body.absorb(Math.max(0, harm.total() - health.temporary()), target, table);
        int leftOver = health.absorb(harm.total() - spared);
        if (health.hitPoints() > 0 || health.life() == Life.DEAD) {
            return;
        }
        if (health.life() != Life.UP) {
            if (leftOver > 0) {
                fight.rules().dying().damagedWhileDown(target, leftOver, harm, fight, table);
            }
        } else if (survives(harm, target, fight, table)) {
            health.setHitPoints(1);
        } else {
            drop(leftOver, harm, target, fight, table);
            var dealer = harm.source();
            if (dealer != null) {
                for (var hook : dealer.hooksAt(HookPoint.DROPPED)) {
                    hook.dropped(dealer, target, table);
                }
            }
        }
    }

    private static boolean survives(Harm harm, Combatant target, Fight fight, Table table) {
        for (var hook : target.hooksAt(HookPoint.SURVIVES)) {
            if (hook.survives(target, harm, fight, table)) {
                return true;
            }
        }
        return false;
    }

    static void drop(int leftOver, Harm harm, Combatant target, Fight fight, Table table) {
        target.score().fell();
        if (target.creature().character()) {
            fight.rules().dying().dropped(target, leftOver, harm, fight, table);
        } else {
            kill(target, fight, table);
        }
    }

    public static void kill(Combatant target, Fight fight, Table table) {
        if (target.health().life() == Life.DEAD) {
            return;
        }
        target.health().setHitPoints(0);
        fight.setLife(target, Life.DEAD);
        if (table.listening()) {
            table.tell("5e.death", "{} dies.", target);
        }
        if (target.creature().character()) {
            fight.rules().dying().died(target, fight, table);
        }
        for (var hook : target.hooksAt(HookPoint.DIED)) {
            hook.died(target, fight, table);
        }
    }

    /** For after the maximum has been lowered. A maximum of 0 is death. */
    public static void capAtMaximum(Combatant target, Fight fight, Table table) {
        int maximum = target.maxHitPoints();
        target.health().setHitPoints(Math.min(maximum, target.health().hitPoints()));
        if (maximum == 0) {
            kill(target, fight, table);
        }
    }

    public static boolean canHeal(Combatant target) {
        return !target.heeds(HookPoint.BARS_HEALING)
                || Arrays.stream(target.hooksAt(HookPoint.BARS_HEALING)).noneMatch(Hooks::barsHealing);
    }

    /** Any hit points at all wake the dying and clear their death saves. */
    public static void heal(int amount, Combatant target, Fight fight, Table table) {
        if (!canHeal(target)) {
            table.tell("5e.healing", "{} cannot regain hit points.", target);
        } else if (target.isReshaped() && target.effects().has(Effect.BorrowedBody.class)) {
            target.effects().ofType(Effect.BorrowedBody.class).get(0).heal(amount, target);
        } else {
            raiseTo(Math.max(target.health().hitPoints(), hitPointsOf(target) + amount), target, fight, table);
            for (var hook : target.hooksAt(HookPoint.HEALED)) {
                hook.healed(target, table);
            }
        }
    }

    /** Also brings back the dead. */
    public static void raiseTo(int hitPoints, Combatant target, Fight fight, Table table) {
        var health = target.health();
        var was = health.life();
        health.setHitPoints(Math.min(target.maxHitPoints(), hitPoints));
        if (was != Life.UP && health.hitPoints() > 0) {
            boolean wasAwake = !target.has(Condition.UNCONSCIOUS);
            fight.setLife(target, Life.UP);
            fight.rules().dying().cameRound(target, was, fight, table);
            if (!wasAwake && !target.has(Condition.UNCONSCIOUS)) {
                table.tell("5e.healing", "{} is conscious again.", target);
            }
        }
    }

    /** Temporary hit points do not add up: the higher amount stays. */
    public static void cushion(int amount, Combatant target) {
        target.health().setTemporary(Math.max(amount, target.health().temporary()));
    }

    /** As the table counts them. */
    public static int hitPointsOf(Combatant combatant) {
        int hitPoints = combatant.health().hitPoints();
        return hitPoints == 1 && combatant.effects().any(Effect::fells) ? 0 : hitPoints;
    }

    /** How hurt it looks to anyone, with no number. */
    public static String describe(Combatant combatant) {
        int hitPoints = combatant.health().hitPoints();
        int maximum = combatant.maxHitPoints();
        if (combatant.health().life() != Life.UP) {
            return combatant.health().life().label();
        }
        if (hitPoints * 2 <= maximum) {
            return "Bloodied";
        }
        return hitPoints < maximum ? "Hurt" : "Unhurt";
    }
}
