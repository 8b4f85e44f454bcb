package tablewright.rules.sheet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/** A stat block's numbers under one set of rules. It never changes, so fights and threads share it. */
public final class Sheet {
    public static final int SLOWEST_SPEED = 5;
    private static final int USUAL_DIFFICULTIES = 32;

    private final StatBlock creature;
    private final SheetRules rules;
    private final Figure hitPoints;
    private final Figure toBeat;
    private final Figure damageReduction;
    private final Figure initiative;
    private final Figure speed;
    private final List<Strike> strikes;
    private final AttackSequence attackAction;
    private final Map<Ability, Figure> saves = new EnumMap<>(Ability.class);
    private final Map<Object, Sheet> variants = new ConcurrentHashMap<>();
    private final Map<Skill, Figure> skills = new ConcurrentHashMap<>();
    private final Sheet model;
    private final @Nullable Derived[] derived;

    private final LazyRow<Figure> difficulties = new LazyRow<>(USUAL_DIFFICULTIES, it -> workOutDifficulty(it, false));
    private final LazyRow<Figure> spellDifficulties =
            new LazyRow<>(USUAL_DIFFICULTIES, it -> workOutDifficulty(it, true));

    /** Its field is final, so threads read it with no lock and see the whole value. */
    private record Derived(Object value) {}

    public Sheet(StatBlock creature, SheetRules rules) {
        this(creature, rules, null);
    }

    private Sheet(StatBlock creature, SheetRules rules, @Nullable Sheet model) {
        this.model = model == null ? this : model;
        this.derived = model == null ? new Derived[Derivation.MOST] : model.derived;
        this.creature = creature;
        this.rules = rules;
        this.hitPoints = adjusted(
                Overrides.HIT_POINTS,
                Figure.of(creature.hitPoints(), "as listed"),
                (rule, soFar) -> rule.maxHitPoints(creature, soFar));
        var plainToBeat = rules.defense().toBeat(creature, rules.armor());
        this.toBeat = adjusted(
                Overrides.toBeat(rules.defense()),
                rules.defense().hasArmorClass() ? rules.shields().armorClass(creature, plainToBeat) : plainToBeat,
                (rule, soFar) -> rule.toBeat(creature, rules, soFar));
        var reduction = rules.adjusted(
                        rules.armor().damageReduction(creature),
                        (rule, soFar) -> rule.damageReduction(creature, rules, soFar))
                .plus(rules.defense().reductionBonus(creature), "bonus");
        this.damageReduction = Overrides.of(creature, Overrides.DAMAGE_REDUCTION, reduction);
        this.initiative = Overrides.of(
                creature,
                Overrides.INITIATIVE,
                asCheck(initiativeAbility(), rules.initiative().modifier(creature))
                        .plus(creature.initiativeBonus(), "bonus"));
        var unhindered =
                rules.adjusted(Figure.of(creature.speed(), "as listed"), (rule, soFar) -> rule.speed(creature, soFar));
        int spareSpeed = Math.max(0, unhindered.value() - SLOWEST_SPEED);
        var laden = unhindered.plus(
                -Math.min(spareSpeed, rules.shields().speedPenalty(creature)), "too weak for the shield");
        this.speed = Overrides.of(creature, Overrides.SPEED, laden);
        for (var ability : Ability.values()) {
            saves.put(
                    ability,
                    adjusted(
                            Overrides.save(ability),
                            Figure.of(creature.save(ability), ability.name() + " save"),
                            (rule, soFar) -> rule.save(creature, ability, rules, soFar)));
        }
        this.strikes = model == null ? Strikes.of(creature, rules) : model.strikes;
        this.attackAction = model == null ? new AttackSequence(creature, strikes, List.of()) : model.attackAction;
    }

    private Figure adjusted(String key, Figure plain, BiFunction<Adjustment, Figure, Figure> adjust) {
        return Overrides.of(creature, key, rules.adjusted(plain, adjust));
    }

    public StatBlock creature() {
        return creature;
    }

    public SheetRules rules() {
        return rules;
    }

    public int maxHitPoints() {
        return hitPoints.value();
    }

    public Figure hitPoints() {
        return hitPoints;
    }

    /** What an attack roll must meet: the Armor Class, or what the rules put in its place. */
    public Figure toBeat() {
        return toBeat;
    }

    public Figure damageReduction() {
        return damageReduction;
    }

    public Ability initiativeAbility() {
        return rules.initiative().ability(creature);
    }

    public Figure initiative() {
        return initiative;
    }

    /** In feet. */
    public Figure speed() {
        return speed;
    }

    public Figure save(Ability ability) {
        return Objects.requireNonNull(saves.get(ability));
    }

    /** An ability check with no skill. */
    public Figure check(Ability ability) {
        return asCheck(ability, Figure.ZERO.plus(ability, creature));
    }

    private Figure asCheck(Ability ability, Figure plain) {
        return rules.adjusted(plain, (rule, soFar) -> rule.check(creature, ability, soFar));
    }

    /** The DC of a save that it forces, from the one that its stat block lists. */
    public Figure difficulty(int listed, boolean magical) {
        var known = magical ? spellDifficulties : difficulties;
        return known.has(listed) ? known.get(listed) : workOutDifficulty(listed, magical);
    }

    private Figure workOutDifficulty(int listed, boolean magical) {
        return rules.adjusted(
                Figure.of(listed, "as listed"), (rule, soFar) -> rule.difficulty(creature, magical, soFar));
    }

    /** For a skill that is not in force, that of the one it means. */
    public Figure skill(Skill skill) {
        var figure = skills.get(skill);
        return figure != null ? figure : skills.computeIfAbsent(skill, this::workOut);
    }

    private Figure workOut(Skill named) {
        var list = SkillList.of(this);
        var skill = list.meaning(named);
        var bonus = rules.adjusted(list.bonus(creature, skill), (rule, soFar) -> rule.skill(creature, skill, soFar));
        return Overrides.of(creature, Overrides.skill(skill), asCheck(list.ability(skill), bonus));
    }

    /** With no advantage or disadvantage. {@code Check.passive} counts those too. */
    public int passive(Skill skill) {
        var usual = Figure.of(SkillList.of(this).passiveBase() + skill(skill).value(), "");
        return Overrides.of(creature, Overrides.passive(skill), usual).value();
    }

    public List<Strike> strikes() {
        return strikes;
    }

    /** The Attack action before its first attack. */
    public AttackSequence attackAction() {
        return attackAction;
    }

    /** What a rule works out from this sheet, computed once. */
    @SuppressWarnings("unchecked") // Each value was made by the derivation of its place.
    public <T> T derived(Derivation<T> derivation) {
        var known = derived[derivation.place()];
        return (T) (known != null ? known : model.keep(derivation.place(), Lazy.workOut(derivation.work(), model)))
                .value();
    }

    /** The first to be kept stands. It is worked out before the lock is taken, as it may ask other sheets. */
    private synchronized Derived keep(int place, Object value) {
        var kept = Objects.requireNonNullElse(derived[place], new Derived(value));
        derived[place] = kept;
        return kept;
    }

    /** The sheet of a changed stat block, made once for each key. */
    public Sheet variant(Object key, UnaryOperator<StatBlock> change) {
        return variant(key, change, null);
    }

    /** Likewise, for a change of walking speed alone. It shares this one's strikes, and all that is derived from it. */
    public Sheet atAnotherPace(Object key, UnaryOperator<StatBlock> change) {
        return variant(key, change, model);
    }

    private Sheet variant(Object key, UnaryOperator<StatBlock> change, @Nullable Sheet shared) {
        var known = variants.get(key);
        return known != null
                ? known
                : variants.computeIfAbsent(key, it -> new Sheet(change.apply(creature), rules, shared));
    }

    /** The sheet that it differs from only in pace, or itself. No derivation may turn on the walking speed. */
    public Sheet model() {
        return model;
    }

    /** The number to beat, or what the defender rolls where there is none. */
    public Stat mainDefense() {
        return rules.defense().mainStat(this);
    }

    /** The defenses that matter under these rules, the number to beat first. */
    public List<Stat> defenseStats() {
        var stats = new ArrayList<Stat>();
        stats.add(mainDefense());
        String scope = rules.armor().reductionScope();
        if (!scope.isEmpty()) {
            String source =
                    damageReduction.value() == 0 ? "no armor" : damageReduction.explanation() + ", against " + scope;
            stats.add(new Stat(
                    rules.armor().reductionName(),
                    Integer.toString(damageReduction.value()),
                    source,
                    Overrides.DAMAGE_REDUCTION));
        }
        stats.addAll(rules.defense().defenseStats(this));
        rules.all(Adjustment.class).forEach(rule -> stats.addAll(rule.stats(this)));
        return stats;
    }

    /** What the rules add to a strike's bonus to hit and its damage, such as its speed. */
    public List<Stat> strikeStats(Strike strike) {
        var stats = new ArrayList<>(rules.defense().strikeStats(this, strike));
        rules.all(Adjustment.class).forEach(rule -> stats.addAll(rule.strikeStats(this, strike)));
        return stats;
    }
}
