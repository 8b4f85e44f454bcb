package tablewright.rules.items;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Word;

/** What an item does to the figures of its bearer's stat block. */
public sealed interface Boon {

    @Word(key = "score", help = "An ability score is at least this.")
    record Score(Ability ability, int atLeast) implements Boon {
        public Score {
            Bounds.score(atLeast);
        }
    }

    @Word(key = "raise", help = "An ability score is higher, up to a limit.")
    record Raise(Ability ability, int by, int upTo) implements Boon {
        public Raise {
            Bounds.between(by, 1, 10, "The increase");
            Bounds.score(upTo);
        }
    }

    @Word(key = "armor-class", help = "Added to Armor Class; if unarmored, only with no armor and no shield.")
    record ArmorClass(int bonus, boolean unarmored) implements Boon {
        public ArmorClass {
            Bounds.bonus(bonus);
        }
    }

    @Word(key = "base-armor-class", help = "With no armor, Armor Class is this plus Dexterity.")
    record BaseArmorClass(int base) implements Boon {
        public BaseArmorClass {
            Bounds.between(base, 10, 30, "A base Armor Class");
        }
    }

    @Word(key = "saves", help = "Added to every saving throw.")
    record Saves(int bonus) implements Boon {
        public Saves {
            Bounds.bonus(bonus);
        }
    }

    @Word(key = "skills", help = "Added to these skills; with none named, to all of them and to initiative.")
    record Skills(int bonus, List<Skill> skills) implements Boon {
        public Skills {
            Bounds.bonus(bonus);
            skills = List.copyOf(skills);
        }
    }

    @Word(key = "hit-points-per-level", help = "Added to the hit point maximum for each level.")
    record HitPointsPerLevel(int amount) implements Boon {
        public HitPointsPerLevel {
            Bounds.between(amount, 1, 10, "The hit points");
        }
    }

    @Word(key = "resistance", help = "Half damage of these types, from anything unless it says otherwise.")
    record Resistance(List<DamageType> types, DamageTrait.@Nullable Against against) implements Boon {
        public Resistance {
            types = Bounds.some(types, "damage types");
        }
    }

    @Word(key = "immunity", help = "No damage of these types, and none of these conditions.")
    record Immunity(List<DamageType> types, List<Condition> conditions) implements Boon {
        public Immunity {
            types = conditions.isEmpty() ? Bounds.some(types, "damage types or conditions") : List.copyOf(types);
            conditions = List.copyOf(conditions);
        }
    }

    @Word(key = "vulnerability", help = "Double damage of these types.")
    record Vulnerability(List<DamageType> types) implements Boon {
        public Vulnerability {
            types = Bounds.some(types, "damage types");
        }
    }

    @Word(key = "speed", help = "A speed of at least so many feet; with none given, of its walking speed.")
    record Speed(Nature.Gait gait, int feet) implements Boon {
        public Speed {
            Bounds.feet(feet);
        }
    }

    @Word(key = "extra-damage", help = "Dealt by each hit with this weapon or ammunition.")
    record ExtraDamage(Damage damage) implements Boon {}

    @Word(
            key = "range",
            help = "Feet added to normal and long range: of this weapon, or of all if the item is not one.")
    record LongerRange(int normal, int maximum) implements Boon {
        public LongerRange {
            Bounds.feet(normal);
            Bounds.feet(maximum);
        }
    }

    @Word(key = "weapon-damage", help = "Added to the damage of these weapons, named by their keys.")
    record WeaponDamage(int bonus, List<String> weapons) implements Boon {
        public WeaponDamage {
            Bounds.bonus(bonus);
            weapons = Bounds.some(weapons, "weapons");
        }
    }

    @Word(key = "spell-attacks", help = "Added to spell attack rolls.")
    record SpellAttacks(int bonus) implements Boon {
        public SpellAttacks {
            Bounds.bonus(bonus);
        }
    }
}
