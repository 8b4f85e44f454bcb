package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.build.Outline;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Lazy;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** A character's numbers under a campaign's rules, each traced back to the facts. */
public final class ExplainedSheet {
    private static final String LISTED = "as listed";
    private static final String FOR_NOW = "for now";

    private final PaperCharacter facts;
    private final Derived armorClass;
    private final Arsenal arsenal;
    private final Sheet sheet;
    private final @Nullable Outline outline;
    private final Supplier<Combatant> standing;
    private final Set<String> setByHand;
    private final Steady steady;

    /** The parts that neither the outline nor the character's state changes, which a sheet's page asks for often. */
    private record Steady(Lazy<List<Entry>> defenses, Lazy<List<SkillEntry>> skills, Lazy<List<AttackEntry>> attacks) {}

    /** One way to attack. {@code more} is what the rules add, such as its speed. */
    public record AttackEntry(Strike strike, Entry toHit, Entry damage, List<Entry> more) {
        /** Its reach or range, and all else that is known of it but its bonus and damage. */
        public String notes() {
            var attack = strike.attack();
            var notes = new StringJoiner(" · ");
            notes.add(strike.isRanged() ? "range " + attack.range() : "reach " + attack.reach() + " ft.");
            more.forEach(it -> notes.add(it.label() + " " + it.value()));
            return (attack.note().isEmpty() ? notes : notes.add(attack.note())).toString();
        }

        private Stream<Entry> entries() {
            return Stream.concat(Stream.of(toHit, damage), more.stream())
                    .map(it -> it.called(label(strike, it.label())));
        }

        /** Whether it only repeats that attack, for the second weapon of a pair. */
        private boolean isTwinOf(AttackEntry first) {
            return toHit.called(strike.name()).isTwinOf(first.toHit.called(first.strike.name()))
                    && damage.value().equals(first.damage.value())
                    && notes().equals(first.notes());
        }
    }

    /** An ability's score, check and saving throw. It is proficient or not in the save. */
    public record AbilityEntry(
            Ability ability, Entry score, String modifier, Entry check, Entry save, boolean proficient) {}

    /** Expertise counts as proficient. */
    public record SkillEntry(Skill skill, Entry bonus, boolean proficient) {}

    ExplainedSheet(PaperCharacter facts, Derived armorClass, Arsenal arsenal, Sheet sheet) {
        this(facts, armorClass, arsenal, sheet, null, () -> new Combatant("", facts.name(), Side.PARTY, sheet), null);
    }

    private ExplainedSheet(
            PaperCharacter facts,
            Derived armorClass,
            Arsenal arsenal,
            Sheet sheet,
            @Nullable Outline outline,
            Supplier<Combatant> standing,
            @Nullable Steady shared) {
        this.facts = facts;
        this.armorClass = armorClass;
        this.arsenal = arsenal;
        this.sheet = sheet;
        this.outline = outline;
        this.standing = standing;
        this.setByHand = Overrides.in(facts.picks()).keySet();
        this.steady = shared != null
                ? shared
                : new Steady(
                        new Lazy<>(this::explainDefenses),
                        new Lazy<>(this::explainSkills),
                        new Lazy<>(this::explainAttacks));
    }

    /** With the reasons that its race, classes and feats give, and with whatever ails it as it stands in a fight of its own. */
    public ExplainedSheet of(Outline built, Combatant character) {
        return new ExplainedSheet(facts, armorClass, arsenal, sheet, built, () -> character, steady);
    }

    public Sheet figures() {
        return sheet;
    }

    /** The number to beat first. */
    public List<Entry> defenses() {
        return steady.defenses().get();
    }

    private List<Entry> explainDefenses() {
        var entries =
                new ArrayList<>(sheet.defenseStats().stream().map(this::entry).toList());
        if (sheet.rules().defense().hasArmorClass()) {
            var toBeat = OwnTraits.armorClass(armorClass, facts.worn(), sheet.creature())
                    .explain(
                            entries.get(0).label(),
                            sheet.creature().protection().armorClass(),
                            sheet.toBeat(),
                            LISTED,
                            it -> Integer.toString(it.value()));
            entries.set(0, toBeat.settable(entries.get(0).key(), setByHand));
        }
        return entries.stream()
                .filter(it -> entries.stream().noneMatch(it::isTwinOf))
                .toList();
    }

    /** Whether an Armor Class was typed in that these rules have no use for. Natural armor is reckoned from it. */
    public boolean ignoresTypedArmorClass() {
        return armorClass.typed() != null
                && !sheet.creature().protection().natural()
                && !sheet.rules().defense().hasArmorClass()
                && !defenses().get(0).overridden();
    }

    public List<Entry> basics() {
        var character = standing.get();
        var creature = sheet.creature();
        var hitPoints = traced(sheet.hitPoints(), creature.hitPoints(), Outline::hitPoints);
        var speed = traced(sheet.speed(), creature.speed(), Outline::speed);
        boolean up = character.health().life() == Life.UP;
        speed = speed.plus(up ? character.speed() - speed.value() : 0, FOR_NOW);
        var perception = outline == null
                ? Figure.of(sheet.passive(Skill.PERCEPTION), "base and Perception")
                : Check.of(character, Skill.PERCEPTION).passive(character.fight());
        return Stream.of(
                        Stat.number(
                                        "Hit point maximum",
                                        hitPoints.plus(character.maxHitPoints() - hitPoints.value(), FOR_NOW))
                                .overridableAs(Overrides.HIT_POINTS),
                        Stat.bonus("Initiative", sheet.initiative()).overridableAs(Overrides.INITIATIVE),
                        new Stat("Speed", speed.value() + " ft.", speed.explanation(), Overrides.SPEED),
                        new Stat(
                                "Proficiency",
                                Figure.signed(facts.proficiencyBonus()),
                                setByHand.contains(Overrides.PROFICIENCY)
                                        ? Overrides.REASON
                                        : "at level " + facts.level(),
                                Overrides.PROFICIENCY),
                        Stat.number("Passive Perception", perception)
                                .overridableAs(Overrides.passive(Skill.PERCEPTION)))
                .map(this::entry)
                .toList();
    }

    public List<AbilityEntry> abilities() {
        var character = standing.get();
        return Stream.of(Ability.values()).map(it -> ability(it, character)).toList();
    }

    public List<SkillEntry> skills() {
        return steady.skills().get();
    }

    private List<SkillEntry> explainSkills() {
        return SkillList.of(sheet).skills().stream().map(this::skill).toList();
    }

    /** A weapon's ways of use stay together. */
    public List<AttackEntry> attacks() {
        return steady.attacks().get();
    }

    private List<AttackEntry> explainAttacks() {
        return strikesByWeapon().stream().map(this::attack).toList();
    }

    private List<Strike> strikesByWeapon() {
        return sheet.strikes().stream()
                .sorted(Comparator.comparingInt(Strike::attackIndex))
                .toList();
    }

    /** With a pair of like weapons listed once. */
    public List<AttackEntry> distinctAttacks() {
        var all = attacks();
        return all.stream().filter(it -> all.stream().noneMatch(it::isTwinOf)).toList();
    }

    /** Every number, each under a label of its own. */
    public List<Entry> entries() {
        var abilities = abilities();
        return Stream.of(
                        abilities.stream().map(AbilityEntry::score),
                        defenses().stream(),
                        basics().stream(),
                        abilities.stream().map(AbilityEntry::save),
                        skills().stream().map(SkillEntry::bonus),
                        attacks().stream().flatMap(AttackEntry::entries))
                .flatMap(Function.identity())
                .toList();
    }

    /**
     * The values of its {@link #entries} by label, then its level and what its resources hold. Every sheet has the same
     * sections, under any rules. Where it can, it leaves out the reasons, which are most of the work.
     */
    List<Map<String, String>> sections() {
        var character = standing.get();
        var abilities = List.of(Ability.values());
        var list = SkillList.of(sheet);
        var capacities = new LinkedHashMap<>(Map.of("Level", Integer.toString(facts.level())));
        Resource.of(character).forEach(it -> capacities.putIfAbsent(it.label(), Integer.toString(it.most())));
        return List.of(
                byLabel(
                        abilities,
                        Ability::label,
                        it -> Integer.toString(sheet.creature().abilities().score(it))),
                byLabel(defenses(), Entry::label, Entry::value),
                byLabel(basics(), Entry::label, Entry::value),
                byLabel(
                        abilities,
                        ExplainedSheet::saveLabel,
                        it -> save(it, character).signed()),
                byLabel(list.skills(), list::label, it -> sheet.skill(it).signed()),
                attackValues(),
                capacities);
    }

    private Map<String, String> attackValues() {
        var values = new LinkedHashMap<String, String>();
        for (var strike : strikesByWeapon()) {
            values.putIfAbsent(
                    label(strike, WorkedAttack.TO_HIT), strike.toHit().signed());
            values.putIfAbsent(label(strike, WorkedAttack.DAMAGE), strike.damageText());
            sheet.strikeStats(strike).forEach(it -> values.putIfAbsent(label(strike, it.label()), it.value()));
        }
        return values;
    }

    private static String label(Strike strike, String figure) {
        return strike.name() + ", " + figure.substring(0, 1).toLowerCase(Locale.ROOT) + figure.substring(1);
    }

    private static <T> Map<String, String> byLabel(
            List<T> things, Function<T, String> label, Function<T, String> value) {
        var values = new LinkedHashMap<String, String>();
        things.forEach(it -> values.putIfAbsent(label.apply(it), value.apply(it)));
        return values;
    }

    /** The number that can be set by hand under this key. */
    public Optional<Entry> entry(String key) {
        return entries().stream().filter(it -> it.key().equals(key)).findFirst();
    }

    private Entry entry(Stat stat) {
        return Entry.of(stat).settable(stat.key(), setByHand);
    }

    /** The outline's reasons take the place of the stat block's total. */
    private Figure traced(Figure underRules, int listed, Function<Outline, Figure> own) {
        var reasons = new ArrayList<>(underRules.reasons());
        if (outline != null && reasons.remove(new Figure.Reason(listed, LISTED))) {
            var built = own.apply(outline);
            reasons.addAll(
                    0, built.plus(listed - built.value(), Derived.MAGIC_ITEMS).reasons());
        }
        return new Figure(underRules.value(), reasons);
    }

    private AbilityEntry ability(Ability ability, Combatant character) {
        int listed = sheet.creature().abilities().score(ability);
        var score = traced(Figure.of(listed, LISTED), listed, it -> it.score(ability));
        var save = facts.training()
                .save(ability, facts)
                .explain(
                        saveLabel(ability),
                        sheet.creature().save(ability),
                        save(ability, character),
                        ability.name() + " save",
                        Figure::signed);
        return new AbilityEntry(
                ability,
                entry(Stat.number(ability.label(), score).overridableAs(Overrides.score(ability))),
                Figure.signed(sheet.creature().modifier(ability)),
                entry(Stat.bonus(ability.label() + " check", sheet.check(ability))),
                save.settable(Overrides.save(ability), setByHand),
                facts.training().saves().contains(ability));
    }

    private static String saveLabel(Ability ability) {
        return ability.label() + " save";
    }

    private Figure save(Ability ability, Combatant character) {
        return sheet.save(ability).plus(OwnTraits.auraOnSaves(character));
    }

    /** The facts may name it otherwise than the list in force does, and then the best of those names counts. */
    private SkillEntry skill(Skill skill) {
        var list = SkillList.of(sheet);
        var creature = sheet.creature();
        var training = facts.training();
        var named = creature.skills().keySet().stream()
                .filter(it -> list.counts(it, skill, creature))
                .max(Comparator.comparingInt(creature::skill).thenComparing(Comparator.<Skill>naturalOrder()))
                .orElse(skill);
        var bonus = training.skill(named, facts)
                .explain(list.label(skill), creature.skill(named), sheet.skill(skill), skill.label(), Figure::signed);
        return new SkillEntry(
                skill,
                bonus.settable(Overrides.skill(skill), setByHand),
                training.skills().contains(named) || training.expertise().contains(named));
    }

    private AttackEntry attack(Strike strike) {
        var worked = arsenal.behind(strike);
        var damage = worked.explainDamage(strike, sheet);
        return new AttackEntry(
                strike,
                worked.explainToHit(strike, sheet).settable(Overrides.toHit(strike), setByHand),
                strike.damage().isEmpty() ? damage : damage.settable(Overrides.damage(strike), setByHand),
                sheet.strikeStats(strike).stream().map(this::entry).toList());
    }
}
