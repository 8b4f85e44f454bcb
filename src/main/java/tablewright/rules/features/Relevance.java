package tablewright.rules.features;

import static tablewright.rules.fight.HookPoint.AFTER_CHECK;
import static tablewright.rules.fight.HookPoint.ATTACKED;
import static tablewright.rules.fight.HookPoint.ATTACKING;
import static tablewright.rules.fight.HookPoint.AVOIDS_OPPORTUNITY_ATTACKS;
import static tablewright.rules.fight.HookPoint.BARS;
import static tablewright.rules.fight.HookPoint.BARS_HEALING;
import static tablewright.rules.fight.HookPoint.BEFORE_HARM;
import static tablewright.rules.fight.HookPoint.CHECKING;
import static tablewright.rules.fight.HookPoint.COVER;
import static tablewright.rules.fight.HookPoint.DAMAGED;
import static tablewright.rules.fight.HookPoint.DAMAGE_ROLLED;
import static tablewright.rules.fight.HookPoint.DAMAGE_TRAITS;
import static tablewright.rules.fight.HookPoint.FAILED_SAVE;
import static tablewright.rules.fight.HookPoint.HALVES_SPEED;
import static tablewright.rules.fight.HookPoint.HEALED;
import static tablewright.rules.fight.HookPoint.HITS;
import static tablewright.rules.fight.HookPoint.JOINS;
import static tablewright.rules.fight.HookPoint.LANDED;
import static tablewright.rules.fight.HookPoint.OTHER_TURN_STARTS;
import static tablewright.rules.fight.HookPoint.QUALITIES;
import static tablewright.rules.fight.HookPoint.SAVING;
import static tablewright.rules.fight.HookPoint.SHELTERS_FROM;
import static tablewright.rules.fight.HookPoint.SPEED_CHANGE;
import static tablewright.rules.fight.HookPoint.TURN_ENDS;
import static tablewright.rules.fight.HookPoint.TURN_STARTS;
import static tablewright.rules.fight.HookPoint.WOULD_MISS;

import java.util.List;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.fight.Bits;

/**
 * Where in a fight a modifier or an effect can make a difference, so that it is not called anywhere else. The answers
 * are {@link HookPoint}s, as {@link Bits}.
 */
final class Relevance {
    private static final long OF_A_D20 = Bits.ofEach(ATTACKING, ATTACKED, SAVING, CHECKING);
    private static final long OF_A_SAVE_OR_CHECK = Bits.ofEach(SAVING, CHECKING);
    private static final long OF_A_CRITICAL_HIT = Bits.ofEach(WOULD_MISS, HITS, DAMAGE_ROLLED);
    private static final long OF_A_SECOND_CHANCE = Bits.ofEach(WOULD_MISS, FAILED_SAVE, AFTER_CHECK);
    private static final long OF_REACH = Bits.ofEach(BARS, SHELTERS_FROM, COVER);

    private Relevance() {}

    static long of(Abiding.Effect terms) {
        long points = Bits.of(JOINS) | of(terms.modifiers());
        var ends = terms.ends();
        for (int i = 0; i < ends.size(); i++) {
            points |= of(ends.get(i));
        }
        points |= terms.ongoing().isEmpty() && terms.turnStart().isEmpty() ? 0 : Bits.of(TURN_STARTS);
        return points | (terms.turnEnd().isEmpty() ? 0 : Bits.of(TURN_ENDS));
    }

    private static long of(Ending ending) {
        if (!(ending instanceof Ending.At at)) {
            return ending instanceof Ending.RepeatedSave ? Bits.of(TURN_ENDS) | Bits.of(DAMAGED) : 0;
        }
        return switch (at.event()) {
            case TARGET_ATTACKS, TARGET_ROLLS_AN_ATTACK, TARGET_DOES_HARM -> Bits.of(ATTACKING);
            case TARGET_IS_ATTACKED -> Bits.of(ATTACKED);
            case TARGET_HITS -> Bits.of(LANDED);
            case TARGET_SAVES -> Bits.of(SAVING);
            case TARGET_MAKES_A_CHECK -> Bits.of(CHECKING);
            case TARGET_IS_DAMAGED -> Bits.of(DAMAGED);
            case TARGET_IS_HEALED -> Bits.of(HEALED);
            default -> 0;
        };
    }

    static long of(List<Modifier> modifiers) {
        long points = 0;
        for (int i = 0; i < modifiers.size(); i++) {
            points |= of(modifiers.get(i));
        }
        return points;
    }

    /** One that is not named here is called everywhere. */
    private static long of(Modifier modifier) {
        if (modifier instanceof Modifier.Has it) {
            return Bits.of(QUALITIES) | of(it.quality());
        } else if (modifier instanceof Modifier.When it) {
            return of(it.modifiers());
        } else if (modifier instanceof Modifier.Advantage it) {
            return ofRolls(it.rolls());
        } else if (modifier instanceof Modifier.Disadvantage it) {
            return ofRolls(it.rolls());
        } else if (modifier instanceof Modifier.Bonus it) {
            return ofRolls(it.rolls());
        } else if (modifier instanceof Modifier.ArmorClass
                || modifier instanceof Modifier.LeastArmorClass
                || modifier instanceof Modifier.Decoys) {
            return Bits.of(ATTACKED);
        } else if (modifier instanceof Modifier.Speed) {
            return Bits.of(SPEED_CHANGE);
        } else if (modifier instanceof Modifier.ExtraDamage || modifier instanceof Modifier.WeaponDice) {
            return Bits.of(HITS);
        } else if (modifier instanceof Modifier.CriticalFrom || modifier instanceof Modifier.CriticalDice) {
            return OF_A_CRITICAL_HIT;
        } else if (modifier instanceof Modifier.SpareDie || modifier instanceof Modifier.Rerolls) {
            return OF_A_SECOND_CHANCE;
        } else if (modifier instanceof Modifier.Resists
                || modifier instanceof Modifier.IgnoresDamage
                || modifier instanceof Modifier.Vulnerable) {
            return Bits.of(DAMAGE_TRAITS);
        } else if (modifier instanceof Modifier.ImmuneTo
                || modifier instanceof Modifier.Adjust
                || modifier instanceof Modifier.Reduces) {
            return Bits.of(QUALITIES);
        }
        return isOnlyOnTheSheet(modifier) ? 0 : Bits.ALL;
    }

    private static boolean isOnlyOnTheSheet(Modifier modifier) {
        return modifier instanceof Modifier.BaseArmorClass
                || modifier instanceof Modifier.UnarmoredDefense
                || modifier instanceof Modifier.MagicAttacks
                || modifier instanceof Modifier.Wields
                || modifier instanceof Modifier.Moves;
    }

    private static long ofRolls(List<Roll> rolls) {
        long points = 0;
        for (int i = 0; i < rolls.size(); i++) {
            points |= switch (rolls.get(i)) {
                case ATTACKS, MELEE_ATTACKS, STRENGTH_ATTACKS -> Bits.of(ATTACKING);
                case ATTACKS_AGAINST_IT -> Bits.of(ATTACKED);
                default -> OF_A_SAVE_OR_CHECK;
            };
        }
        return points;
    }

    /** Most qualities are only asked about. These also act through a hook. */
    private static long of(Quality quality) {
        return switch (quality) {
            case NO_REACTIONS, NO_ACTIONS -> Bits.of(TURN_STARTS);
            case REACTION_EVERY_TURN -> Bits.of(OTHER_TURN_STARTS);
            case NEVER_SURPRISED, HASTENED -> Bits.of(JOINS);
            case ALWAYS_HITS, LOOKS_AWAY, NO_ADVANTAGE_AGAINST_IT -> OF_A_D20;
            case HALF_DAMAGE_DICE, DOUBLE_DAMAGE_DICE, ALWAYS_CRITICAL -> Bits.of(HITS);
            case ALWAYS_SAVES, RELIABLE, GLIB -> OF_A_SECOND_CHANCE;
            case SHARES_DAMAGE_WITH_HELD -> Bits.of(BEFORE_HARM);
            case HALF_SPEED -> Bits.of(HALVES_SPEED);
            case DOUBLE_SPEED, NO_SPEED -> Bits.of(SPEED_CHANGE);
            case NO_OPPORTUNITY_ATTACKS -> Bits.of(AVOIDS_OPPORTUNITY_ATTACKS);
            case NO_HEALING -> Bits.of(BARS_HEALING);
            case ONE_ATTACK -> Bits.of(BARS);
            case OUT_OF_REACH -> OF_REACH;
            default -> 0;
        };
    }
}
