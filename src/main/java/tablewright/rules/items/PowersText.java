package tablewright.rules.items;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.features.text.Phrases;

/** Describes an item's powers from its data, in plain 5e. */
public final class PowersText {
    /** Features speak of a creature as "it", which here would be taken for the item. */
    private static final String BEARER =
            "(?<bearer>\\b(?:[Ii]t|this creature)\\b(?! is (?:not )?(?:a |the first|its own))(?<!ends it))";

    private PowersText() {}

    /** A line for each power. {@code protects} is true for armor and shields, whose bonus is to Armor Class. */
    public static List<String> of(Powers powers, boolean protects) {
        var lines = new ArrayList<String>();
        if (powers.attunement()) {
            lines.add("Needs attunement" + (powers.attunedBy().isEmpty() ? "" : " by " + powers.attunedBy()) + ".");
        }
        if (powers.bonus() != 0) {
            lines.add(Phrases.signed(powers.bonus()) + (protects ? " AC." : " to hit and damage."));
        }
        powers.gives().forEach(it -> lines.add(Phrases.sentence(boon(it))));
        if (powers.charges() > 0) {
            lines.add(Phrases.count(powers.charges(), "charge") + "; " + regained(powers) + ".");
        }
        powers.onAttack().forEach(it -> lines.add(feature(it, "with this weapon")));
        powers.features()
                .forEach(it -> lines.add(feature(
                        it, it.use() == Use.PASSIVE ? "" : it.use().key().replace('-', ' '))));
        powers.casts().forEach(it -> lines.add(spell(it)));
        if (powers.usedUp()) {
            lines.add("One use spends it.");
        }
        return lines;
    }

    private static String regained(Powers powers) {
        var dice = powers.regains();
        if (dice == null) {
            return "spent ones stay spent";
        }
        return dice.equals(Dice.flat(powers.charges())) ? "full again at dawn" : dice + " back at dawn";
    }

    private static String feature(Feature feature, String when) {
        return FeatureText.heading(feature) + (when.isEmpty() ? "" : ", " + when) + ": " + aboutTheBearer(feature);
    }

    private static String spell(ItemSpell cast) {
        var terms = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (cast.charges() > 0) {
            terms.add(Phrases.count(cast.charges(), "charge"));
        }
        if (cast.atMost() > cast.charges()) {
            terms.add("a level higher for each further one, up to " + cast.atMost());
        }
        if (cast.level() > 0) {
            terms.add("at level " + cast.level());
        }
        if (cast.dc() > 0) {
            terms.add("DC " + cast.dc());
        }
        var attack = cast.attack();
        if (attack != null) {
            terms.add(Phrases.signed(attack) + " to hit");
        }
        return "Casts " + cast.spell() + (cast.selfOnly() ? " on its bearer" : "") + terms + ".";
    }

    /** Notes and questions stay as their writer put them. */
    private static String aboutTheBearer(Feature feature) {
        String kept = feature.everyOutcome()
                .map(it -> it instanceof Acting.Note note
                        ? note.text()
                        : it instanceof Branching.Choose choice ? choice.question() : "")
                .filter(it -> !it.isEmpty())
                .map(it -> Pattern.quote(it.replaceFirst("\\.$", "")) + "|")
                .collect(Collectors.joining());
        var words = Pattern.compile(kept + BEARER).matcher(FeatureText.describe(feature));
        return words.replaceAll(
                it -> words.group("bearer") == null ? "$0" : it.group().equals("It") ? "The bearer" : "the bearer");
    }

    private static String boon(Boon boon) {
        if (boon instanceof Boon.Score it) {
            return it.ability().label() + " is at least " + it.atLeast();
        } else if (boon instanceof Boon.Raise it) {
            return "+" + it.by() + " " + it.ability().label() + ", up to " + it.upTo();
        } else if (boon instanceof Boon.ArmorClass it) {
            return Phrases.signed(it.bonus()) + " AC" + (it.unarmored() ? " with no armor and no shield" : "");
        } else if (boon instanceof Boon.BaseArmorClass it) {
            return "AC " + it.base() + " + Dexterity with no armor";
        } else if (boon instanceof Boon.Saves it) {
            return Phrases.signed(it.bonus()) + " on all saves";
        } else if (boon instanceof Boon.Skills it) {
            return Phrases.signed(it.bonus()) + " on "
                    + (it.skills().isEmpty()
                            ? "all skills and initiative"
                            : Phrases.list(it.skills(), Skill::label, "and"));
        } else if (boon instanceof Boon.HitPointsPerLevel it) {
            return "+" + Phrases.count(it.amount(), "hit point") + " for each level";
        } else if (boon instanceof Boon.Resistance it) {
            var against = it.against();
            return "resists " + Phrases.keys(it.types(), "and") + " damage"
                    + (against == null ? "" : " (" + against.key().replace('-', ' ') + ")");
        } else if (boon instanceof Boon.Immunity it) {
            return Stream.of(
                            it.types().isEmpty() ? "" : "takes no " + Phrases.keys(it.types(), "or") + " damage",
                            it.conditions().isEmpty() ? "" : "cannot be " + Phrases.keys(it.conditions(), "or"))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" and "));
        } else if (boon instanceof Boon.Vulnerability it) {
            return "vulnerable to " + Phrases.keys(it.types(), "and") + " damage";
        } else if (boon instanceof Boon.Speed it) {
            return it.gait().key() + " speed "
                    + (it.feet() == 0 ? "equal to walking speed" : "of at least " + it.feet() + " ft.");
        } else if (boon instanceof Boon.ExtraDamage it) {
            return "+" + it.damage() + " damage on a hit";
        } else if (boon instanceof Boon.LongerRange it) {
            return "+" + it.normal() + " ft. normal range and +" + it.maximum() + " ft. long range";
        } else if (boon instanceof Boon.WeaponDamage it) {
            return Phrases.signed(it.bonus()) + " damage with a "
                    + Phrases.list(it.weapons(), key -> key.replace('-', ' '), "or");
        }
        return Phrases.signed(((Boon.SpellAttacks) boon).bonus()) + " on spell attack rolls";
    }
}
