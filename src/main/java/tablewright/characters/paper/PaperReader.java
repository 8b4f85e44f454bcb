package tablewright.characters.paper;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.api.TypedCharacter.TypedTraining;
import tablewright.characters.api.TypedCharacter.TypedWorn;
import tablewright.platform.api.Fields;
import tablewright.play.api.TypedPicks;
import tablewright.rules.build.Build;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Training;
import tablewright.rules.paper.Worn;
import tablewright.rules.sheet.WeaponTraining;

/** Turns a typed sheet into facts, or refuses it and names the field. */
public final class PaperReader {
    public static final int LONGEST_NOTES = 20_000;
    private static final int HIGHEST_ARMOR_CLASS = 50;

    private PaperReader() {}

    /** {@code earlierPicks} stay unless they are typed anew, because the rules that asked for them may come back. */
    static PaperCharacter read(
            TypedCharacter typed, Wardrobe wardrobe, Ruleset rules, Map<String, String> earlierPicks) {
        return new PaperCharacter(
                Fields.text("Name", typed.name(), Typed.LONGEST_NAME),
                Typed.word("Race", typed.race()),
                Typed.word("Class", typed.characterClass()),
                Fields.wholeNumber("Level", typed.level(), 1, 20),
                Fields.choice(Size.class, "size", typed.size()).orElse(Size.MEDIUM),
                scores(typed.abilities()),
                Fields.wholeNumber("Maximum hit points", typed.maxHitPoints(), 1, 9999),
                Fields.optionalWholeNumber("Speed", typed.speed(), 0, 500).orElse(30),
                Typed.bonus("Initiative bonus", typed.initiativeBonus()),
                Fields.optionalWholeNumber("Attacks per action", typed.attacksPerAction(), 1, 8)
                        .orElse(1),
                worn(
                        Objects.requireNonNullElse(
                                typed.worn(), new TypedWorn(null, null, null, null, null, null, null)),
                        wardrobe),
                training(Objects.requireNonNullElse(typed.training(), new TypedTraining(null, null, null, null, null))),
                AttackReader.read(Fields.given(typed.attacks()), wardrobe),
                damageTypes(typed.resistances()),
                damageTypes(typed.immunities()),
                damageTypes(typed.vulnerabilities()),
                picks(typed.picks(), rules, wardrobe, earlierPicks),
                Fields.paragraphs("Notes", typed.notes(), LONGEST_NOTES),
                Build.NONE);
    }

    private static Map<String, String> picks(
            @Nullable Map<String, String> typed, Ruleset rules, Wardrobe wardrobe, Map<String, String> earlier) {
        var changed = new HashMap<>(Objects.requireNonNullElse(typed, Map.<String, String>of()));
        changed.entrySet().removeAll(earlier.entrySet());
        var picks = new TreeMap<>(earlier);
        if (changed.containsKey(WeaponTraining.KEY)) {
            var before = WeaponTraining.read(earlier.getOrDefault(WeaponTraining.KEY, ""));
            picks.put(
                    WeaponTraining.KEY,
                    WeaponTicks.under(rules, wardrobe).read(changed.remove(WeaponTraining.KEY), before));
            picks.remove(WeaponTraining.KEY, "");
        }
        picks.putAll(TypedPicks.read(changed, rules, true));
        return picks;
    }

    public static Map<Ability, Integer> scores(@Nullable Map<String, String> typed) {
        var bare = new LinkedHashMap<String, String>();
        Objects.requireNonNullElse(typed, Map.<String, String>of())
                .forEach((name, text) -> bare.put(name, score(text)));
        var scores = Typed.numbers(Ability.class, "ability", bare, "", 1, 30);
        for (var ability : Ability.values()) {
            if (!scores.containsKey(ability)) throw new BadInput(ability.label() + " is required.");
        }
        return scores;
    }

    /** Sheets print {@code 16 (+3)}. A sign in front marks a modifier, which would pass for a very low score. */
    private static String score(@Nullable String typed) {
        var text = Typed.word("An ability score", typed);
        if (text.startsWith("+")) {
            throw new BadInput("“" + text + "” looks like a modifier. Type the ability's score, such as 12.");
        }
        return text.replaceFirst("\\s*\\([^()]*\\)$", "");
    }

    private static Worn worn(TypedWorn typed, Wardrobe wardrobe) {
        var armor = Typed.word("Armor", typed.armor());
        var shields = Fields.given(typed.shields()).stream()
                .map(it -> Typed.word("Shield", it))
                .filter(it -> !it.isEmpty())
                .toList();
        if (shields.size() > 2) throw new BadInput("A character can carry at most two shields.");
        var worn = new Worn(
                armor.isEmpty() ? null : wardrobe.armor(armor),
                Typed.magic("The armor's magic bonus", typed.armorMagic()),
                Typed.numberOrNull("Base AC without armor", typed.baseArmorClass(), 10, HIGHEST_ARMOR_CLASS),
                shields.stream().map(wardrobe::shield).toList(),
                Typed.magic("The shield's magic bonus", typed.shieldMagic()),
                Typed.bonus("Other AC bonus", typed.otherBonus()),
                Typed.numberOrNull("AC", typed.armorClass(), 1, HIGHEST_ARMOR_CLASS));
        if (armor.isEmpty() && worn.armorMagic() != 0) {
            throw new BadInput(
                    "The armor has a magic bonus, but no armor is chosen. A ring or cloak goes under Other AC bonus.");
        }
        if (shields.isEmpty() && worn.shieldMagic() != 0) {
            throw new BadInput("The shield has a magic bonus, but no shield is chosen.");
        }
        if (!armor.isEmpty() && worn.baseArmorClass() != null) {
            throw new BadInput("A base AC counts only without armor. Clear one of the two.");
        }
        return worn;
    }

    private static Training training(TypedTraining typed) {
        return new Training(
                Typed.choices(Ability.class, "ability", typed.saves()),
                Typed.choices(Skill.class, "skill", typed.skills()),
                Typed.choices(Skill.class, "skill", typed.expertise()),
                Typed.numbers(
                        Ability.class,
                        "ability",
                        typed.saveBonuses(),
                        " save",
                        Typed.LOWEST_BONUS,
                        Typed.HIGHEST_BONUS),
                Typed.numbers(Skill.class, "skill", typed.skillBonuses(), "", Typed.LOWEST_BONUS, Typed.HIGHEST_BONUS));
    }

    private static List<DamageType> damageTypes(@Nullable List<String> typed) {
        var types = Typed.choices(DamageType.class, "damage type", typed);
        if (types.contains(DamageType.UNTYPED))
            throw new BadInput("No resistance, immunity or vulnerability applies to untyped damage.");
        return types;
    }
}
