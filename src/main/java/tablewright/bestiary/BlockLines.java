package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import tablewright.bestiary.api.Creature;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Stat;

/** The labeled lines of a stat block, under one set of rules. */
final class BlockLines {
    private final Creature creature;
    private final StatBlock block;
    private final Sheet sheet;

    BlockLines(Creature creature, Sheet sheet) {
        this.creature = creature;
        this.block = creature.statBlock();
        this.sheet = sheet;
    }

    List<Stat> vitals() {
        var lines = defenses();
        lines.add(new Stat("Hit Points", sheet.maxHitPoints() + hitDice(), ifAdjusted(sheet.hitPoints())));
        var speeds = creature.profile()
                .speeds()
                .replaceFirst("\\b" + block.speed() + " ft", sheet.speed().value() + " ft");
        var used = block.nature().speeds().size() > 1
                ? "fights use " + sheet.speed().value() + " ft."
                : "";
        lines.add(new Stat(
                "Speed",
                speeds,
                sheet.speed().reasons().size() > 1 ? sheet.speed().explanation() : used));
        lines.add(Stat.bonus("Initiative", sheet.initiative()));
        return lines;
    }

    /** Dice that the hit points no longer follow from would mislead. */
    private String hitDice() {
        boolean shown = !creature.hitDice().terms().isEmpty() && sheet.maxHitPoints() == block.hitPoints();
        return shown ? " (" + creature.hitDice() + ")" : "";
    }

    /** Armor follows the Armor Class, as in print. Where there is no Armor Class it gets its own line. */
    private List<Stat> defenses() {
        var lines = new ArrayList<>(sheet.defenseStats());
        var armor = creature.profile().armor();
        var main = lines.get(0);
        if (!sheet.rules().defense().hasArmorClass()) {
            var original = "AC " + block.protection().armorClass() + " in plain 5e";
            lines.add(1, new Stat("Protection", armor.isEmpty() ? "none" : armor, original));
        } else if (!armor.isEmpty()) {
            lines.set(0, new Stat(main.label(), main.value() + " (" + armor + ")", main.explanation()));
        }
        return lines;
    }

    List<Stat> details() {
        var saves = Arrays.stream(Ability.values())
                .filter(it -> block.saves().containsKey(it) || sheet.save(it).value() != block.modifier(it))
                .toList();
        var list = SkillList.of(sheet);
        var skills = list.skills().stream()
                .filter(skill -> block.skills().keySet().stream().anyMatch(it -> list.counts(it, skill, block)))
                .toList();
        return List.of(
                bonuses("Saving Throws", saves, Ability::name, sheet::save),
                bonuses("Skills", skills, list::label, sheet::skill),
                line("Damage Vulnerabilities", damageTraits(DamageTrait.Kind.VULNERABILITY)),
                line("Damage Resistances", damageTraits(DamageTrait.Kind.RESISTANCE)),
                line("Damage Immunities", damageTraits(DamageTrait.Kind.IMMUNITY)),
                line("Condition Immunities", listed(block.conditionImmunities(), Condition::key)),
                senses(),
                line("Languages", creature.profile().languages()),
                line("Challenge", String.format(Locale.US, "%s (%,d XP)", creature.challenge(), creature.xp())),
                line("Proficiency Bonus", Figure.signed(block.proficiencyBonus())));
    }

    /** The line ends in the passive Perception, which changes with the skill. */
    private Stat senses() {
        var perception = sheet.skill(Skill.PERCEPTION);
        var senses = creature.profile().senses();
        return sheet.passive(Skill.PERCEPTION) == 10 + block.skill(Skill.PERCEPTION)
                ? line("Senses", senses)
                : new Stat(
                        "Senses",
                        senses.replaceFirst("\\d+$", Integer.toString(sheet.passive(Skill.PERCEPTION))),
                        SkillList.of(sheet).passiveBase() + perception.addends());
    }

    private static <T> Stat bonuses(String label, List<T> all, Function<T, String> name, Function<T, Figure> bonus) {
        return new Stat(
                label,
                all.stream()
                        .map(it -> name.apply(it) + " " + bonus.apply(it).signed())
                        .collect(Collectors.joining(", ")),
                all.stream()
                        .map(it -> ifAdjusted(bonus.apply(it)))
                        .filter(why -> !why.isEmpty())
                        .collect(Collectors.joining("; ")));
    }

    private static String ifAdjusted(Figure figure) {
        return figure.reasons().size() > 1 ? figure.explanation() : "";
    }

    private String damageTraits(DamageTrait.Kind kind) {
        var bySource = block.damageTraits().stream()
                .filter(trait -> trait.kind() == kind)
                .collect(Collectors.groupingBy(
                        DamageTrait::against, TreeMap::new, Collectors.mapping(DamageTrait::type, Collectors.toSet())));
        var text = new StringJoiner("; ");
        bySource.forEach((against, types) -> {
            boolean everyType = EnumSet.complementOf(EnumSet.copyOf(types)).equals(Set.of(DamageType.UNTYPED));
            text.add((everyType ? "all damage" : listed(types, DamageType::key)) + from(against));
        });
        return text.toString();
    }

    private static String from(DamageTrait.Against against) {
        return switch (against) {
            case ANYTHING -> "";
            case NONMAGICAL -> " from nonmagical attacks";
            case NONMAGICAL_UNLESS_SILVERED -> " from nonmagical attacks, unless silvered";
            case NONMAGICAL_UNLESS_ADAMANTINE -> " from nonmagical attacks, unless adamantine";
            case MAGIC_WEAPONS -> " from magic weapons";
            case SPELLS -> " from spells";
        };
    }

    private static <E extends Enum<E>> String listed(Set<E> constants, Function<E, String> wording) {
        return constants.stream().sorted().map(wording).collect(Collectors.joining(", "));
    }

    private static Stat line(String label, String value) {
        return new Stat(label, value, "");
    }
}
