package tablewright.rules.adventuring;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** Gives a combatant a rest, and holds the parts that every option of the topic shares. */
public final class Resting {
    static final String RULE = "5e.rest";

    /** Hooks for the end of a rest. Counters need none: they renew through {@link Effect#after}. */
    public interface Hook extends Hooks {
        /** The bearer has had the benefits of a rest, and may be asked things. */
        default void rested(Combatant bearer, Rest rest, Fight fight, Table table) {}

        /** Somebody who rests with the bearer, or the bearer itself, has healed by spending Hit Dice. */
        default void hitDiceSpent(Combatant bearer, Combatant spender, Fight fight, Table table) {}

        /** The least that one of the bearer's Hit Dice heals. */
        default int leastFromHitDie(Combatant bearer) {
            return 0;
        }
    }

    /** An effect that has lowered an ability score, which some rules give back point by point. */
    public interface Sapping extends Effect {
        Optional<Effect> restored(int points);
    }

    /** An effect that ends with a long rest, but only with one that restores hit points. */
    public interface UntilHealed extends Effect {}

    private Resting() {}

    public static boolean isPossible(Combatant rester) {
        return rester.health().life() != Life.DEAD && rester.health().life() != Life.DYING;
    }

    /** The one way to rest. It does not move the clock. */
    public static void give(Combatant rester, Respite respite, Fight fight, Table table) {
        if (!isPossible(rester)) {
            throw new BadInput(rester + " is " + rester.health().life().key() + ", and cannot rest.");
        }
        RestRules.of(fight.rules()).benefit(rester, respite, fight, table);
    }

    /** Renews counters and ends what a rest ends, but for the effects that are {@code kept}. */
    public static void renew(Combatant rester, Rest rest, Predicate<Effect> kept, Table table) {
        table.tell(RULE, "{} finishes a {} rest.", rester, rest.key());
        for (var effect : rester.effects().ofType(Effect.class)) {
            if (!kept.test(effect)) {
                leave(effect, effect.after(rest), rester);
            }
        }
        rest.wearOffTemporaryHitPoints(rester);
    }

    /** Puts what is left of an effect in its place. */
    public static void leave(Effect effect, Optional<Effect> left, Combatant bearer) {
        left.ifPresentOrElse(
                it -> bearer.effects().replace(effect, it),
                () -> bearer.effects().remove(effect));
    }

    /** Half of them all and at least one, so many times over. */
    public static void regainHitDice(int times, Combatant rester, Table table) {
        int regained = HitDice.regain(times * Math.max(1, HitDice.countAll(rester) / 2), rester);
        if (regained > 0) {
            table.tell(RULE, "{} regains {} {}.", rester, regained, regained == 1 ? "Hit Die" : "Hit Dice");
        }
    }

    public static void healFully(Combatant rester, Fight fight, Table table) {
        rester.effects().removeAll(UntilHealed.class);
        heal(rester.maxHitPoints(), RULE, rester, fight, table);
    }

    /** Tells what it gained, if anything. */
    public static void heal(int amount, String rule, Combatant rester, Fight fight, Table table) {
        int before = rester.health().hitPoints();
        Wounds.heal(amount, rester, fight, table);
        int now = rester.health().hitPoints();
        if (now > before) {
            table.tell(
                    rule,
                    "{} regains {}, and has {} of {}.",
                    rester,
                    Durations.counted(now - before, "hit point"),
                    now,
                    rester.maxHitPoints());
        }
    }

    public static void finish(Combatant rester, Rest rest, Fight fight, Table table) {
        hooks(rester).forEach(hook -> hook.rested(rester, rest, fight, table));
    }

    static List<Hook> hooks(Combatant bearer) {
        return Stream.of(bearer.hooks())
                .filter(Hook.class::isInstance)
                .map(Hook.class::cast)
                .toList();
    }
}
