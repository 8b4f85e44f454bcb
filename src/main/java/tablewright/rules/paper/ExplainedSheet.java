package tablewright.rules.paper;

import java.util.stream.Collectors;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** A paper character's numbers under a campaign's rules, each traced back to the facts. */
public final class ExplainedSheet {
    private static final String LISTED = "as listed";

    private final PaperCharacter facts;
    private final Derived armorClass;
    private final Arsenal arsenal;
    private final Sheet sheet;

    /** One way to attack. {@code more} is what the rules add, such as its speed. */
    public record AttackEntry(Strike strike, Entry toHit, Entry damage, List<Entry> more) {
        String summary() {
            return more.stream()
                    .map(it -> ", " + it.label().toLowerCase(Locale.ROOT) + " " + it.value())
                    .collect(Collectors.joining("", toHit.value() + ", " + damage.value(), ""));
        }
    }

    /** An ability score with its modifier and its saving throw. */
    public record AbilityEntry(Ability ability, int score, String modifier, Entry save, boolean proficient) {}

    /** Expertise counts as proficient. */
    public record SkillEntry(Entry bonus, boolean proficient) {}

    ExplainedSheet(PaperCharacter facts, Derived armorClass, Arsenal arsenal, Sheet sheet) {
        this.facts = facts;
        this.armorClass = armorClass;
        this.arsenal = arsenal;
        this.sheet = sheet;
    }

    /** The number to beat first. */
    public List<Entry> defenses() {
        var stats = sheet.defenseStats();
        if (!sheet.rules().defense().hasArmorClass()) {
            return stats.stream().map(Entry::of).toList();
        }
        var toBeat = armorClass.explain(
                stats.get(0).label(),
                sheet.creature().protection().armorClass(),
                sheet.toBeat(),
                LISTED,
                it -> Integer.toString(it.value()));
        return Stream.concat(Stream.of(toBeat), stats.stream().skip(1).map(Entry::of))
                .toList();
    }

    /** Whether an Armor Class was typed in that these rules have no use for. Natural armor is reckoned from it. */
    public boolean ignoresTypedArmorClass() {
        return armorClass.typed() != null
                && !sheet.creature().protection().natural()
                && !defenses().get(0).overridden();
    }

    public List<Entry> basics() {
        var initiative = sheet.initiative();
        var perception = Figure.of(
                        sheet.passive(Skill.PERCEPTION)
                                - sheet.skill(Skill.PERCEPTION).value(),
                        "base")
                .plus(sheet.skill(Skill.PERCEPTION).value(), "Perception");
        return List.of(
                new Entry(
                        "Hit point maximum",
                        Integer.toString(sheet.maxHitPoints()),
                        sheet.hitPoints().explanation(),
                        false),
                new Entry(
                        "Initiative",
                        initiative.signed(),
                        initiative.reasons().isEmpty() ? "no modifier" : initiative.explanation(),
                        false),
                new Entry("Speed", sheet.speed().value() + " ft.", sheet.speed().explanation(), false),
                new Entry("Proficiency", Figure.signed(facts.proficiencyBonus()), "at level " + facts.level(), false),
                Entry.of(Stat.number("Passive Perception", perception)));
    }

    public List<AbilityEntry> abilities() {
        return Stream.of(Ability.values()).map(this::ability).toList();
    }

    public List<SkillEntry> skills() {
        return Stream.of(Skill.values()).map(this::skill).toList();
    }

    /** A weapon's ways of use stay together. */
    public List<AttackEntry> attacks() {
        return sheet.strikes().stream()
                .sorted(Comparator.comparingInt(Strike::attackIndex))
                .map(this::attack)
                .toList();
    }

    /** Every number by a label of its own, for comparing two sheets. */
    Map<String, String> numbers() {
        var numbers = new LinkedHashMap<String, String>();
        numbers.put("Level", Integer.toString(facts.level()));
        abilities().forEach(it -> numbers.put(it.ability().label(), Integer.toString(it.score())));
        Stream.concat(defenses().stream(), basics().stream()).forEach(it -> numbers.put(it.label(), it.value()));
        abilities().forEach(it -> numbers.put(it.ability().label() + " save", it.save().value()));
        skills().forEach(it -> numbers.put(it.bonus().label(), it.bonus().value()));
        attacks().forEach(it -> numbers.put(it.strike().name(), it.summary()));
        return numbers;
    }

    private AbilityEntry ability(Ability ability) {
        var save = facts.training()
                .save(ability, facts)
                .explain(
                        ability.label(),
                        sheet.creature().save(ability),
                        sheet.save(ability),
                        ability.name() + " save",
                        Figure::signed);
        return new AbilityEntry(
                ability,
                sheet.creature().abilities().score(ability),
                Figure.signed(sheet.creature().modifier(ability)),
                save,
                facts.training().saves().contains(ability));
    }

    private SkillEntry skill(Skill skill) {
        var training = facts.training();
        return new SkillEntry(
                training.skill(skill, facts)
                        .explain(
                                skill.label(),
                                sheet.creature().skill(skill),
                                sheet.skill(skill),
                                skill.label(),
                                Figure::signed),
                training.skills().contains(skill) || training.expertise().contains(skill));
    }

    private AttackEntry attack(Strike strike) {
        var worked = arsenal.behind(strike);
        return new AttackEntry(
                strike,
                worked.explainToHit(strike, sheet),
                worked.explainDamage(strike, sheet),
                sheet.strikeStats(strike).stream().map(Entry::of).toList());
    }
}
