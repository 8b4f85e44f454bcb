package tablewright.rules.fight;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.SkillList;

/** One ability check about to be rolled, which hooks may still change. */
public final class Check {
    private final Combatant roller;
    private final Ability ability;
    private final @Nullable Skill skill;
    private final String purpose;
    private Figure bonus;
    private Edge edge = Edge.NONE;
    private boolean passive;
    private OptionalInt difficulty = OptionalInt.empty();

    private Check(Combatant roller, Ability ability, @Nullable Skill skill, String purpose, Figure bonus) {
        this.roller = roller;
        this.ability = ability;
        this.skill = skill;
        this.purpose = purpose;
        this.bonus = bonus;
    }

    /** With whichever skill this one means under the list in force. */
    public static Check of(Combatant roller, Skill named) {
        var list = SkillList.of(roller.sheet());
        var skill = list.meaning(named);
        return new Check(
                roller,
                list.ability(skill),
                skill,
                skill.checkName(),
                roller.sheet().skill(skill));
    }

    /** With a skill's proficiency on another ability, such as Dexterity (Athletics). */
    public static Check of(Combatant roller, Ability ability, Skill named) {
        var usual = of(roller, named);
        var skill = SkillList.of(roller.sheet()).meaning(named);
        int proficiency = usual.ownBonus() - roller.creature().modifier(usual.ability);
        var bonus = roller.sheet().check(ability).plus(proficiency, skill.label());
        return new Check(roller, ability, skill, ability.label() + " (" + skill.label() + ") check", bonus);
    }

    /** With no skill. */
    public static Check of(Combatant roller, Ability ability) {
        return of(roller, ability, ability.label() + " check", roller.sheet().check(ability));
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

    /** Whether it is made with this skill, or with the one that stands for it. */
    public boolean uses(Skill named) {
        return skill == SkillList.of(roller.sheet()).meaning(named);
    }

    /** What is added to the die so far. */
    public Figure bonus() {
        return bonus;
    }

    /** The roller's ability modifier and proficiency alone. */
    public int ownBonus() {
        var creature = roller.creature();
        return skill == null
                ? bonus.value() - roller.sheet().check(ability).value() + creature.modifier(ability)
                : SkillList.of(roller.sheet()).bonus(creature, skill).value();
    }

    /** Whether no die will be rolled, so that a hook must use nothing up. */
    public boolean isPassive() {
        return passive;
    }

    public String purpose() {
        return purpose;
    }

    /** Empty for a contest, or where only the DM knows it. */
    public OptionalInt difficulty() {
        return difficulty;
    }

    public Check against(int dc) {
        difficulty = OptionalInt.of(dc);
        return this;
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
        for (var hook : roller.hooksAt(HookPoint.CHECKING)) {
            hook.checking(this);
        }
        var roll = fight.roll(
                Luck.of(roller, table), roller, rule, purpose, bonus, Conditions.onCheck(roller, fight, edge));
        return AfterCheck.of(this, roll, table);
    }

    /** The score that stands in for a roll, with whatever helps or hinders the roller now. */
    public Figure passive(Fight fight) {
        passive = true;
        for (var hook : roller.hooksAt(HookPoint.CHECKING)) {
            hook.checking(this);
        }
        var list = SkillList.of(roller.sheet());
        var sources = Conditions.onCheck(roller, fight, edge);
        int shift = list.passiveShift(sources.advantages(), sources.disadvantages());
        var usual = Figure.of(list.passiveBase(), "base").plus(bonus);
        var set = skill == null ? usual : Overrides.of(roller.creature(), Overrides.passive(skill), usual);
        return set.plus(shift, shift == 0 ? "" : "(" + String.join("; ", sources.sources()) + ")");
    }
}
