package tablewright.rules.estimates;

import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.content.feature.Use;
import tablewright.rules.sheet.Sheet;

/** What a lasting effect is worth to its bearer each round, in hit points. A curse is worth less than nothing. */
public final class Boons {
    /** Enough to be tried when there is nothing to lose, and never enough for a slot. */
    private static final double TRIFLE = 0.01;

    private static final double USUAL_CHANCE = 0.6;

    /** The shares by which a roll's result grows with advantage, and with each point of bonus. */
    private static final double ADVANTAGE = 0.35;

    private static final double POINT = 0.08;
    private static final double ROUNDS_TO_FALL = 6;

    /** Saves decide this share of what befalls a creature. */
    private static final double BY_SAVES = 0.3;

    private final Sheet bearer;
    private final double dealt;
    private final double taken;

    public Boons(Mark bearer) {
        this.bearer = bearer.sheet();
        this.dealt = bearer.threat();
        this.taken = Math.max(bearer.sheet().maxHitPoints() / ROUNDS_TO_FALL, dealt / 2);
    }

    /** An effect hangs on its first condition, so a bearer that is immune to that one feels none of it. */
    public double of(Abiding.Effect effect) {
        if (!effect.conditions().isEmpty() && isImmune(effect.conditions().get(0))) {
            return 0;
        }
        double worth = ofConditions(effect.conditions()) + ofModifiers(effect.modifiers());
        for (var feature : effect.features()) {
            worth += TRIFLE + USUAL_CHANCE * Threat.meanDamage(feature) * (feature.use() == Use.ACTION ? 0.2 : 0.7);
        }
        return worth;
    }

    public double ofConditions(List<Condition> conditions) {
        return conditions.stream()
                .mapToDouble(this::of)
                .reduce(0, (first, second) -> Math.abs(first) > Math.abs(second) ? first : second);
    }

    public double of(Condition condition) {
        if (isImmune(condition)) {
            return 0;
        }
        return switch (condition) {
            case PARALYZED, PETRIFIED, UNCONSCIOUS, STUNNED -> -dealt - ADVANTAGE * taken;
            case INCAPACITATED -> -dealt;
            case BLINDED, RESTRAINED -> -ADVANTAGE * (dealt + taken);
            case FRIGHTENED, POISONED -> -ADVANTAGE * dealt;
            case INVISIBLE -> ADVANTAGE * (dealt + taken);
            case PRONE, CHARMED, GRAPPLED -> -POINT * dealt;
            default -> -TRIFLE;
        };
    }

    private boolean isImmune(Condition condition) {
        return bearer.creature().conditionImmunities().contains(condition);
    }

    public double ofModifiers(List<Modifier> modifiers) {
        return modifiers.stream().mapToDouble(this::of).sum();
    }

    private double of(Modifier modifier) {
        if (modifier instanceof Modifier.Advantage it) {
            return ADVANTAGE * stake(it.rolls());
        } else if (modifier instanceof Modifier.Disadvantage it) {
            return -ADVANTAGE * stake(it.rolls());
        } else if (modifier instanceof Modifier.Bonus it) {
            return POINT * it.amount().mean() * stake(it.rolls());
        } else if (modifier instanceof Modifier.SpareDie it) {
            return POINT * it.amount().mean() * stake(it.rolls()) / 2;
        } else if (modifier instanceof Modifier.ArmorClass it) {
            return POINT * it.bonus() * taken;
        } else if (modifier instanceof Modifier.BaseArmorClass it) {
            return bearer.creature().protection().armor() == null ? POINT * (it.base() - 10) * taken : 0;
        } else if (modifier instanceof Modifier.Decoys) {
            return taken / 2;
        } else if (modifier instanceof Modifier.Resists it) {
            return it.types().contains(DamageType.SLASHING) ? ADVANTAGE * taken : TRIFLE;
        } else if (modifier instanceof Modifier.ExtraDamage it) {
            return USUAL_CHANCE * it.amount().mean() * attacks();
        } else if (modifier instanceof Modifier.When it) {
            return ofModifiers(it.modifiers());
        } else if (modifier instanceof Modifier.Speed it) {
            return Math.signum(it.feet()) * TRIFLE;
        }
        return modifier instanceof Modifier.Has it ? of(it.quality()) : TRIFLE;
    }

    private double of(Quality quality) {
        return switch (quality) {
            case NO_ACTIONS -> -dealt;
            case ONE_ATTACK -> dealt / Math.max(1, attacks()) - dealt;
            case HALF_DAMAGE_DICE -> -ADVANTAGE * dealt;
            case NO_SPELLS -> bearer.creature().spellcasting().castsAnything() ? -dealt : 0;
            case NO_REACTIONS, ACTION_OR_BONUS_ACTION, NO_HEALING, HALF_SPEED, NO_SPEED -> -POINT * dealt / 2;
            case DOUBLE_DAMAGE_DICE -> dealt / 2;
            case HASTENED -> USUAL_CHANCE * bearer.attackAction().damageLeft() / Math.max(1, attacks());
            default -> TRIFLE;
        };
    }

    /** How many its Attack action has. */
    private int attacks() {
        int count = 0;
        for (var rest = bearer.attackAction(); !rest.next().isEmpty(); rest = rest.after(rest.strongest())) {
            count++;
        }
        return count;
    }

    /** The hit points that hang on these rolls in a round. */
    private double stake(List<Roll> rolls) {
        return rolls.stream()
                .mapToDouble(roll -> switch (roll) {
                    case ATTACKS, MELEE_ATTACKS, STRENGTH_ATTACKS -> dealt;
                    case ATTACKS_AGAINST_IT -> -taken;
                    case SAVES -> BY_SAVES * taken;
                    default -> TRIFLE;
                })
                .sum();
    }
}
