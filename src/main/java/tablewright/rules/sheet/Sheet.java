package tablewright.rules.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/** A stat block's numbers under one set of rules. It never changes, so fights and threads share it. */
public final class Sheet {
    private static final int SLOWEST_SPEED = 5;

    private final StatBlock creature;
    private final SheetRules rules;
    private final Figure toBeat;
    private final Figure damageReduction;
    private final Figure initiative;
    private final Figure speed;
    private final List<Strike> strikes;
    private final AttackSequence attackAction;
    private final Map<Skill, Figure> skills = new ConcurrentHashMap<>();
    private final Map<Function<Sheet, ?>, Object> derived = new ConcurrentHashMap<>();

    public Sheet(StatBlock creature, SheetRules rules) {
        this.creature = creature;
        this.rules = rules;
        this.toBeat = rules.defense().toBeat(creature, rules.armor());
        this.damageReduction = rules.armor().damageReduction(creature);
        this.initiative = Figure.ZERO
                .plus(rules.initiative().ability(creature), creature)
                .plus(creature.initiativeBonus(), "bonus");
        int spareSpeed = Math.max(0, creature.speed() - SLOWEST_SPEED);
        this.speed = Figure.of(creature.speed(), "as listed")
                .plus(-Math.min(spareSpeed, rules.shields().speedPenalty(creature)), "too weak for the shield");
        this.strikes = Strikes.of(creature);
        this.attackAction = new AttackSequence(creature, strikes, List.of());
    }

    public StatBlock creature() {
        return creature;
    }

    public SheetRules rules() {
        return rules;
    }

    public int maxHitPoints() {
        return creature.hitPoints();
    }

    /** What an attack roll must meet: the Armor Class, or what the rules put in its place. */
    public Figure toBeat() {
        return toBeat;
    }

    public Figure damageReduction() {
        return damageReduction;
    }

    public Figure initiative() {
        return initiative;
    }

    /** In feet. */
    public Figure speed() {
        return speed;
    }

    public Figure save(Ability ability) {
        return Figure.of(creature.save(ability), ability.name() + " save");
    }

    public Figure skill(Skill skill) {
        var figure = skills.get(skill);
        return figure != null ? figure : skills.computeIfAbsent(skill, it -> Figure.of(creature.skill(it), it.label()));
    }

    public int passive(Skill skill) {
        return 10 + creature.skill(skill);
    }

    public List<Strike> strikes() {
        return strikes;
    }

    /** The Attack action before its first attack. */
    public AttackSequence attackAction() {
        return attackAction;
    }

    /** What a rule works out from this sheet, computed once. The derivation is the key, so keep it in a constant. */
    @SuppressWarnings("unchecked") // Each value was made by its own key.
    public <T> T derived(Function<Sheet, T> derivation) {
        var value = derived.get(derivation);
        return (T) (value != null ? value : derived.computeIfAbsent(derivation, it -> it.apply(this)));
    }

    /** The defenses that matter under these rules, the number to beat first. */
    public List<Stat> defenseStats() {
        var stats = new ArrayList<Stat>();
        stats.add(Stat.number(rules.defense().toBeatName(), toBeat));
        String scope = rules.armor().reductionScope();
        if (!scope.isEmpty()) {
            String source =
                    damageReduction.value() == 0 ? "no armor" : damageReduction.explanation() + ", against " + scope;
            stats.add(new Stat(rules.armor().reductionName(), Integer.toString(damageReduction.value()), source));
        }
        stats.addAll(rules.defense().defenseStats(this));
        return stats;
    }

    /** What the rules add to a strike's bonus to hit and its damage, such as its speed. */
    public List<Stat> strikeStats(Strike strike) {
        return rules.defense().strikeStats(this, strike);
    }
}
