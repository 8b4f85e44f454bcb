package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.dice.Dice;

/** A change to how the rules treat a creature, for as long as a trait's requirements hold or an effect lasts. */
public sealed interface Modifier {
    @Word(key = "advantage", help = "Advantage on these rolls.")
    record Advantage(List<Roll> rolls) implements Modifier {
        public Advantage {
            rolls = Checks.some(rolls, "rolls");
        }
    }

    @Word(key = "disadvantage", help = "Disadvantage on these rolls.")
    record Disadvantage(List<Roll> rolls) implements Modifier {
        public Disadvantage {
            rolls = Checks.some(rolls, "rolls");
        }
    }

    @Word(key = "bonus", help = "A number or dice added to these rolls; negative for a penalty.")
    record Bonus(Dice amount, List<Roll> rolls) implements Modifier {
        public Bonus {
            Checks.given(amount, "the bonus");
            rolls = Checks.some(rolls, "rolls");
        }
    }

    @Word(key = "armor-class", help = "Added to its Armor Class, or to what the campaign's rules put in its place.")
    record ArmorClass(int bonus) implements Modifier {
        public ArmorClass {
            Checks.between(bonus, -30, 30, "The bonus");
        }
    }

    @Word(key = "speed", help = "Feet added to its speed; negative to slow it.")
    record Speed(int feet) implements Modifier {
        public Speed {
            Checks.feet(feet, -Checks.MAX_FEET, "The change of speed");
        }
    }

    @Word(key = "size", help = "In an effect: the target is this size while it lasts.")
    record Resize(Size size) implements Modifier {
        public Resize {
            Checks.given(size, "the size");
        }
    }

    @Word(key = "score", help = "In an effect: one of the target's ability scores is at least this while it lasts.")
    record Score(Ability ability, int atLeast) implements Modifier {
        public Score {
            Checks.given(ability, "the ability");
            Checks.between(atLeast, 1, 30, "The score");
        }
    }

    @Word(key = "immune", help = "Traits and actions cannot give it these conditions.")
    record ImmuneTo(List<Condition> conditions) implements Modifier {
        public ImmuneTo {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "extra-damage", help = "Dealt with each weapon attack that hits; a negative number is taken off.")
    record ExtraDamage(Dice amount, @Nullable DamageType type) implements Modifier {
        public ExtraDamage {
            Checks.given(amount, "the damage");
        }
    }

    @Word(key = "adjust", help = "Added to a house rule's figure: block-dc or block-check.")
    record Adjust(String figure, int bonus) implements Modifier {
        public Adjust {
            figure = Checks.name(figure, "the figure").toLowerCase(Locale.ROOT).replace(' ', '-');
            Checks.between(bonus, -30, 30, "The bonus");
        }
    }

    @Word(key = "resists", help = "It takes half damage of these types.")
    record Resists(List<DamageType> types) implements Modifier {
        public Resists {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(key = "reduces", help = "Where armor reduces physical damage, its DR also counts against these types.")
    record Reduces(List<DamageType> types) implements Modifier {
        public Reduces {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(key = "absorbs", help = "Damage of this type heals it instead.")
    record Absorbs(DamageType type) implements Modifier {
        public Absorbs {
            Checks.given(type, "the damage type");
        }
    }

    @Word(key = "ignores-spells", help = "Spells up to this level do not affect it.")
    record IgnoresSpells(int upToLevel) implements Modifier {
        public IgnoresSpells {
            Checks.between(upToLevel, 0, 9, "A spell's level");
        }
    }

    @Word(key = "legendary-actions", help = "How many legendary actions it has each round, if not 3.")
    record LegendaryActions(int count) implements Modifier {
        public LegendaryActions {
            Checks.between(count, 1, Feature.MAX_COST, "The number of legendary actions");
        }
    }

    @Word(key = "heads", help = "It attacks once for each head. Heads die to heavy damage, and two grow back for each.")
    record Heads(
            int count,
            int diesAfter,
            int healsEach,
            @Nullable DamageType stoppedBy) implements Modifier {
        public Heads {
            Checks.between(count, 1, Checks.MAX_ITEMS, "The number of heads");
            Checks.between(diesAfter, 1, Checks.MAX_AMOUNT, "The damage in one turn that kills a head");
            Checks.between(healsEach, 0, Checks.MAX_AMOUNT, "The hit points for each new head");
        }
    }

    @Word(key = "has", help = "One of the usual rules does not hold for it.")
    record Has(Quality quality) implements Modifier {
        public Has {
            Checks.given(quality, "the quality");
        }
    }
}
