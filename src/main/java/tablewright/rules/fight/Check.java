package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.sheet.Figure;

/** One ability check about to be rolled, which hooks may still change. */
public final class Check {
    private final Combatant roller;
    private final Ability ability;
    private final @Nullable Skill skill;
    private final String purpose;
    private Figure bonus;
    private Edge edge = Edge.NONE;

    private Check(Combatant roller, Ability ability, @Nullable Skill skill, String purpose, Figure bonus) {
        this.roller = roller;
        this.ability = ability;
        this.skill = skill;
        this.purpose = purpose;
        this.bonus = bonus;
    }

    public static Check of(Combatant roller, Skill skill) {
        return new Check(
                roller,
                skill.ability(),
                skill,
                skill.checkName(),
                roller.sheet().skill(skill));
    }

    /** {@code purpose} names it to the roller and to hooks: {@code initiative}. */
    public static Check of(Combatant roller, Ability ability, String purpose, Figure bonus) {
        return new Check(roller, ability, null, purpose, bonus);
    }

    public Combatant roller() {
        return roller;
    }

    public Ability ability() {
        return ability;
    }

    public @Nullable Skill skill() {
        return skill;
    }

    public String purpose() {
        return purpose;
    }

    public Check addBonus(int amount, String reason) {
        bonus = bonus.plus(amount, reason);
        return this;
    }

    public Check addAdvantage(String reason) {
        edge = edge.withAdvantage(reason);
        return this;
    }

    public Check addDisadvantage(String reason) {
        edge = edge.withDisadvantage(reason);
        return this;
    }

    public D20 roll(String rule, Fight fight, Table table) {
        for (var hook : roller.hooks()) {
            hook.checking(this);
        }
        return fight.roll(table, roller, rule, purpose, bonus, Conditions.onCheck(roller, fight, edge));
    }
}
