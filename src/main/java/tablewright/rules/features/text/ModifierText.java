package tablewright.rules.features.text;

import static tablewright.rules.features.text.Phrases.signed;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Roll;

/** Modifiers as what their bearer does: "has advantage on saves". */
public final class ModifierText {
    private ModifierText() {}

    public static List<String> of(List<Modifier> modifiers, String armorClass) {
        return modifiers.stream().map(it -> predicate(it, armorClass)).toList();
    }

    private static String predicate(Modifier modifier, String armorClass) {
        if (modifier instanceof Modifier.Advantage it) {
            return edge("advantage", it.rolls());
        } else if (modifier instanceof Modifier.Disadvantage it) {
            return edge("disadvantage", it.rolls());
        } else if (modifier instanceof Modifier.Bonus it) {
            return "has " + signed(it.amount()) + " on " + Phrases.list(it.rolls(), Roll::phrase, "and");
        } else if (modifier instanceof Modifier.ArmorClass it) {
            return "has " + signed(it.bonus()) + " " + armorClass;
        } else if (modifier instanceof Modifier.Resize it) {
            return "is " + it.size().label();
        } else if (modifier instanceof Modifier.Score it) {
            return "has a " + it.ability().label() + " of at least " + it.atLeast();
        } else if (modifier instanceof Modifier.Reduces it) {
            return "counts its DR against " + Phrases.keys(it.types(), "and") + " damage too";
        } else if (modifier instanceof Modifier.ImmuneTo it) {
            return "cannot be " + Phrases.keys(it.conditions(), "or");
        } else if (modifier instanceof Modifier.Speed it) {
            return "has " + signed(it.feet()) + " ft. of speed";
        } else if (modifier instanceof Modifier.ExtraDamage it) {
            return "deals " + signed(Phrases.typed(it.amount(), it.type())) + " damage with weapon attacks";
        } else if (modifier instanceof Modifier.Adjust it) {
            return "has " + signed(it.bonus()) + " to its "
                    + it.figure().replace("-dc", " DC").replace('-', ' ');
        } else if (modifier instanceof Modifier.Resists it) {
            return "resists " + Phrases.keys(it.types(), "and") + " damage";
        } else if (modifier instanceof Modifier.Absorbs it) {
            return "is healed by " + it.type().key() + " damage";
        } else if (modifier instanceof Modifier.IgnoresSpells it) {
            return "is unaffected by spells up to level " + it.upToLevel();
        } else if (modifier instanceof Modifier.Heads it) {
            var stoppedBy = it.stoppedBy();
            return "starts with " + Phrases.count(it.count(), "head") + ", each good for one attack and one reaction. "
                    + it.diesAfter()
                    + " damage in one turn kills a head, and the last takes the creature with it. As its"
                    + " turn ends two grow for each one lost, with " + it.healsEach() + " hit points apiece"
                    + (stoppedBy == null
                            ? ""
                            : ", unless it has taken " + stoppedBy.key() + " damage since its last turn");
        } else if (modifier instanceof Modifier.When it) {
            return Phrases.all(of(it.modifiers(), armorClass)) + " when " + RequirementText.of(it.requires());
        } else if (modifier instanceof Modifier.SpareDie it) {
            return "may add " + it.amount() + " to one of its " + Phrases.list(it.rolls(), Roll::phrase, "or");
        } else if (modifier instanceof Modifier.Rerolls it) {
            return "may reroll one of its failed " + Phrases.list(it.saves(), Roll::phrase, "or");
        } else if (modifier instanceof Modifier.CriticalFrom it) {
            return "scores a critical hit on a " + it.face() + " or more";
        } else if (modifier instanceof Modifier.CriticalDice it) {
            return "rolls " + weaponDice(it.count()) + " on a critical hit";
        } else if (modifier instanceof Modifier.WeaponDice it) {
            return "rolls " + weaponDice(it.count()) + " on a hit";
        } else if (modifier instanceof Modifier.MagicAttacks it) {
            return "has magical attacks (" + Phrases.all(it.attacks()) + ")";
        } else if (modifier instanceof Modifier.Wields it) {
            return "deals " + it.die() + " with its " + Phrases.either(it.attacks()) + ", which may use "
                    + (it.ability() == null
                            ? "its best mental ability"
                            : it.ability().label());
        } else if (modifier instanceof Modifier.UnarmoredDefense it) {
            return "adds its " + it.ability().label() + " to its defense without armor";
        } else if (modifier instanceof Modifier.BaseArmorClass it) {
            return "is protected like natural armor of AC " + it.base() + " when it wears none";
        } else if (modifier instanceof Modifier.LeastArmorClass it) {
            return armorClass.equals("AC") ? "has an AC of at least " + it.least() : "has DR " + (it.least() - 10);
        } else if (modifier instanceof Modifier.DamageReduction it) {
            return "has DR " + it.amount()
                    + (it.except().isEmpty() ? "" : " but not against " + Phrases.keys(it.except(), "or") + " damage");
        } else if (modifier instanceof Modifier.IgnoresDamage it) {
            return "takes no " + Phrases.keys(it.types(), "or") + " damage";
        } else if (modifier instanceof Modifier.Vulnerable it) {
            return "is vulnerable to " + Phrases.keys(it.types(), "and") + " damage";
        } else if (modifier instanceof Modifier.Moves it) {
            return "can " + it.gait().key() + " " + pace(it);
        } else if (modifier instanceof Modifier.Decoys it) {
            return "has " + Phrases.count(it.count(), "double") + " to draw attacks";
        } else if (modifier instanceof Modifier.ScoreCap it) {
            return "has a " + it.ability().label() + " of at most " + it.atMost();
        } else if (modifier instanceof Modifier.Grows it) {
            return "is " + Phrases.count(Math.abs(it.steps()), "size") + (it.steps() < 0 ? " smaller" : " larger");
        } else if (modifier instanceof Modifier.HalfProficiency it) {
            return "adds half its proficiency bonus to "
                    + (it.abilities().isEmpty() ? "ability" : Phrases.list(it.abilities(), Ability::label, "and"))
                    + " checks that lack it";
        } else if (modifier instanceof Modifier.LegendaryActions it) {
            return "has " + Phrases.count(it.count(), "legendary action") + " a round";
        }
        return ((Modifier.Has) modifier).quality().phrase();
    }

    private static String pace(Modifier.Moves moves) {
        String multiple = moves.times() == 1 ? "at its speed" : "at " + moves.times() + " times its speed";
        if (moves.feet() == 0) {
            return multiple;
        }
        return moves.feet() + " ft." + (moves.times() == 0 ? "" : " or, if that is more, " + multiple);
    }

    private static String weaponDice(int count) {
        return count + " more weapon " + (count == 1 ? "die" : "dice");
    }

    private static String edge(String kind, List<Roll> rolls) {
        var own = rolls.stream().filter(it -> it != Roll.ATTACKS_AGAINST_IT).toList();
        var parts = new ArrayList<String>();
        if (!own.isEmpty()) {
            parts.add("has " + kind + " on " + Phrases.list(own, Roll::phrase, "and"));
        }
        if (own.size() < rolls.size()) {
            parts.add("is attacked with " + kind);
        }
        return Phrases.all(parts);
    }
}
