package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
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

    @Word(key = "when", help = "Modifiers with requirements of their own, as an effect needs for them.")
    record When(List<Requirement> requires, List<Modifier> modifiers) implements Modifier {
        public When {
            requires = Checks.some(requires, "requirements");
            modifiers = Checks.some(modifiers, "modifiers");
        }
    }

    @Word(
            key = "spare-die",
            help = "Once it has seen one of these rolls, it may add this. That spends a use, or the effect.")
    record SpareDie(Dice amount, List<Roll> rolls) implements Modifier {
        public SpareDie {
            Checks.given(amount, "the bonus");
            rolls = Checks.some(rolls, "rolls");
        }
    }

    @Word(key = "rerolls", help = "It may roll one of these saves again if it fails. That spends a use, or the effect.")
    record Rerolls(List<Roll> saves) implements Modifier {
        public Rerolls {
            saves = Checks.some(saves, "saves");
        }
    }

    @Word(key = "critical-from", help = "Its attacks are critical hits when the d20 shows this or more.")
    record CriticalFrom(int face) implements Modifier {
        public CriticalFrom {
            Checks.between(face, 2, 20, "The face of the d20");
        }
    }

    @Word(key = "critical-dice", help = "So many more of the weapon's damage dice on a critical hit.")
    record CriticalDice(int count) implements Modifier {
        public CriticalDice {
            Checks.between(count, 1, 20, "The number of dice");
        }
    }

    @Word(key = "weapon-dice", help = "So many more of the weapon's damage dice on every hit.")
    record WeaponDice(int count) implements Modifier {
        public WeaponDice {
            Checks.between(count, 1, 20, "The number of dice");
        }
    }

    @Word(key = "magic-attacks", help = "These attacks count as magical.")
    record MagicAttacks(List<String> attacks) implements Modifier {
        public MagicAttacks {
            attacks = Checks.names(attacks, "attacks");
        }
    }

    @Word(
            key = "wields",
            help = "These attacks roll this die, and may use this ability: if blank, its best mental one.")
    record Wields(List<String> attacks, Dice die, @Nullable Ability ability) implements Modifier {
        public Wields {
            attacks = Checks.names(attacks, "attacks");
            Checks.given(die, "the die");
        }
    }

    @Word(key = "unarmored-defense", help = "Without armor, this ability's modifier adds to its Armor Class.")
    record UnarmoredDefense(Ability ability) implements Modifier {
        public UnarmoredDefense {
            Checks.given(ability, "the ability");
        }
    }

    @Word(key = "base-armor-class", help = "Without armor, its Armor Class starts from this in place of 10.")
    record BaseArmorClass(int base) implements Modifier {
        public BaseArmorClass {
            Checks.between(base, 10, 30, "The Armor Class");
        }
    }

    @Word(
            key = "least-armor-class",
            help = "Its Armor Class is at least this. Where there is none, it has DR of 10 less.")
    record LeastArmorClass(int least) implements Modifier {
        public LeastArmorClass {
            Checks.between(least, 10, 30, "The Armor Class");
        }
    }

    @Word(key = "damage-reduction", help = "DR against all damage but these types, if that is more than its armor's.")
    record DamageReduction(int amount, List<DamageType> except) implements Modifier {
        public DamageReduction {
            Checks.between(amount, 1, 100, "The DR");
            except = Checks.list(except, "damage types");
        }
    }

    @Word(key = "ignores-damage", help = "It takes no damage of these types.")
    record IgnoresDamage(List<DamageType> types) implements Modifier {
        public IgnoresDamage {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(key = "vulnerable", help = "It takes double damage of these types.")
    record Vulnerable(List<DamageType> types) implements Modifier {
        public Vulnerable {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(
            key = "moves",
            help = "It can fly, swim, climb or burrow so many feet, or so many times its speed if that is more.")
    record Moves(Nature.Gait gait, int feet, int times) implements Modifier {
        public Moves {
            Checks.between(times, 0, 10, "The multiple of its speed");
            times = feet == 0 ? Math.max(1, times) : times;
            Checks.given(gait, "the way of moving");
            Checks.feet(feet, 0, "The speed");
        }
    }

    @Word(key = "decoys", help = "In an effect: so many doubles may draw an attack, and each vanishes when it is hit.")
    record Decoys(int count) implements Modifier {
        public Decoys {
            Checks.between(count, 1, 10, "The number of doubles");
        }
    }

    @Word(key = "score-cap", help = "One of its ability scores is at most this.")
    record ScoreCap(Ability ability, int atMost) implements Modifier {
        public ScoreCap {
            Checks.given(ability, "the ability");
            Checks.between(atMost, 1, 30, "The score");
        }
    }

    @Word(key = "grows", help = "In an effect: the target is so many sizes larger; negative for smaller.")
    record Grows(int steps) implements Modifier {
        public Grows {
            Checks.between(steps, -5, 5, "The number of sizes");
        }
    }

    @Word(
            key = "half-proficiency",
            help = "Half its proficiency bonus on checks that lack it: with these abilities, or any.")
    record HalfProficiency(List<Ability> abilities, boolean roundsUp) implements Modifier {
        public HalfProficiency {
            abilities = Checks.list(abilities, "abilities");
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
