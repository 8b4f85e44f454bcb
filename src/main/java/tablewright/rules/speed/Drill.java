package tablewright.rules.speed;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/**
 * What a feat, style or class feature does to the contest of speed. It is a creature's {@link Knack}, or else a rule in
 * force for everyone.
 */
public interface Drill {
    /** A way in which the usual contest does not hold. */
    enum Perk {
        /** A parry with two weapons adds their dice together. */
        SUMS_PARRY_DICE,
        PARRIES_RANGED_ATTACKS,
        /** It is asked whether it parries with no roll, or can pay to. */
        PARRIES_SURELY,
        /** With disadvantage. */
        DODGES_UNPERCEIVED,
        /** With advantage. */
        BLOCKS_AREA_SPELLS,
        /** A raised shield rolls its dice twice, and turns to meet any attack. */
        MASTERS_RAISED_SHIELD,
        /** Attacking recklessly speeds its attacks and slows its defenses. */
        RECKLESSNESS_COUNTS,
        /** Evasion helps its dodges and dives. */
        EVASION_COUNTS
    }

    /** One way to defend. {@code weapons} are those that parry, and {@code held} all that are in hand. */
    record Means(Kind kind, List<Strike> weapons, List<Strike> held) {
        static final Means DODGE = new Means(Kind.DODGE, List.of(), List.of());
        static final Means BLOCK = new Means(Kind.BLOCK, List.of(), List.of());

        /** A dive counts as a dodge. */
        public enum Kind {
            DODGE,
            PARRY,
            BLOCK
        }

        public boolean parries() {
            return kind == Kind.PARRY;
        }
    }

    default Set<Perk> perks() {
        return Set.of();
    }

    default Figure attackSpeed(Strike strike) {
        return Figure.ZERO;
    }

    /** The least natural roll on which its attack wins the contest outright. */
    default int criticalSpeed(StatBlock attacker) {
        return 20;
    }

    default Figure defenseSpeed(StatBlock defender, Means means) {
        return Figure.ZERO;
    }

    /** Added to what a parry or a block takes off. */
    default Figure reduction(StatBlock defender, Means means) {
        return Figure.ZERO;
    }

    /** Where the dice of this parrying weapon are rolled. */
    default Table parryDice(Strike weapon, Table table) {
        return table;
    }

    /** Whether it parries this attack with no roll. */
    default boolean parriesSurely(Blow blow) {
        return false;
    }

    /** What it can pay so that it does. */
    default Optional<Deed> sureParry(Blow blow) {
        return Optional.empty();
    }

    /** Asked as a raised shield is about to roll: whether its dice count at their highest. */
    default boolean blocksFully(Combatant bearer, Table table) {
        return false;
    }
}
