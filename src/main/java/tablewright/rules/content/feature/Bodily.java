package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Dice;

/** An outcome that harms or mends the target's body. */
public sealed interface Bodily extends Outcome {
    @Word(key = "damage", help = "The target takes damage.")
    record DealDamage(List<Damage> damage) implements Bodily {
        public DealDamage {
            damage = Checks.some(damage, "amounts of damage");
        }
    }

    @Word(key = "heal", help = "The target regains hit points.")
    record Heal(Dice amount) implements Bodily {
        public Heal {
            Checks.given(amount, "the hit points");
        }
    }

    @Word(key = "share-healing", help = "The targets share these hit points evenly, each taking no more than it lacks.")
    record ShareHealing(int amount) implements Bodily {
        public ShareHealing {
            Checks.between(amount, 1, Checks.MAX_AMOUNT, "The hit points");
        }
    }

    @Word(key = "grant", help = "The target gains points in a pool: temporary-hit-points or temporary-block.")
    record Grant(String pool, Dice amount) implements Bodily {
        public static final String TEMPORARY_HIT_POINTS = "temporary-hit-points";

        public Grant {
            pool = Checks.name(pool, "the pool").toLowerCase(Locale.ROOT).replace(' ', '-');
            Checks.given(amount, "the amount");
        }
    }

    @Word(key = "drain", help = "The target's hit point maximum falls by the damage just dealt, or by one type of it.")
    record Drain(@Nullable DamageType only) implements Bodily {}

    @Word(key = "feed", help = "It regains hit points equal to the damage just dealt, or to one type of it.")
    record Feed(@Nullable DamageType only, boolean half) implements Bodily {}

    @Word(key = "weaken", help = "One of the target's ability scores falls. It dies at 0.")
    record Weaken(Ability ability, Dice amount) implements Bodily {
        public Weaken {
            Checks.given(ability, "the ability");
            Checks.given(amount, "the amount");
        }
    }

    enum Fate implements Keyed {
        DIES,
        DROPS_TO_ZERO,
        /** If its hit point maximum is 0. */
        DIES_IF_DRAINED,
        LOSES_CONCENTRATION,
        /** For another plane, say. */
        LEAVES,
        IS_STABLE,
        /** In place of dropping to 0. */
        KEEPS_ONE_HIT_POINT,
        /** In place of failing the save in hand. */
        SUCCEEDS
    }

    @Word(
            key = "fate",
            help =
                    "The target dies, drops, leaves the fight, is stable, keeps 1 hit point, or succeeds on a failed save.")
    record Decide(Fate fate) implements Bodily {
        public Decide {
            Checks.given(fate, "what becomes of the target");
        }
    }

    @Word(key = "revive", help = "A dead target returns with 1 hit point, or all, or none and this much exhaustion.")
    record Revive(boolean allHitPoints, int exhaustion) implements Bodily {
        public Revive {
            Checks.between(exhaustion, 0, 6, "The level of exhaustion");
        }
    }

    /** A {@code limit} of 0 is none. One on losing levels rises by 1 for each level that a spell is upcast. */
    @Word(
            key = "exhaustion",
            help = "The target gains levels up to a limit, or loses them if it has at most the limit.")
    record ChangeExhaustion(int levels, int limit) implements Bodily {
        public ChangeExhaustion {
            Checks.between(levels, -7, 7, "The number of levels");
            Checks.between(limit, 0, 20, "The limit");
        }
    }

    @Word(key = "restore", help = "The target's lowered ability scores and hit point maximum come back.")
    record Restore() implements Bodily {}

    @Word(
            key = "share-damage",
            help = "The caster of the spell that gave it this feature takes the damage in hand too.")
    record ShareDamage() implements Bodily {}
}
