package tablewright.rules.maneuvers;

import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.sheet.SkillList;

/** A contest of strength between two creatures. A tie leaves things as they were. */
public final class Tussle {
    private final Combatant actor;
    private final Combatant target;
    private final String rule;
    private final Check attempt;
    private final Skill skill;
    private Skill resistance;

    /** A contest of Brawn. */
    public Tussle(Combatant actor, Combatant target, String rule) {
        this(actor, target, rule, Skill.BRAWN);
    }

    /** The target resists with the better of this skill and Acrobatics. */
    public Tussle(Combatant actor, Combatant target, String rule, Skill skill) {
        this.skill = skill;
        this.actor = actor;
        this.target = target;
        this.rule = rule;
        this.attempt = Check.of(actor, skill);
        this.resistance = orAcrobatics(skill, target);
    }

    public static Skill betterSkill(Combatant combatant) {
        return orAcrobatics(Skill.ATHLETICS, combatant);
    }

    /** Whichever of the two it is better at, as the list in force names it. */
    public static Skill orAcrobatics(Skill skill, Combatant combatant) {
        var sheet = combatant.sheet();
        return sheet.skill(Skill.ACROBATICS).value() > sheet.skill(skill).value()
                ? Skill.ACROBATICS
                : SkillList.of(sheet).meaning(skill);
    }

    public Tussle withAdvantageIf(boolean applies, String reason) {
        if (applies) {
            attempt.addAdvantage(reason);
        }
        return this;
    }

    public Tussle resistedByStrength() {
        resistance = skill;
        return this;
    }

    public Tussle withDisadvantageIf(boolean applies, String reason) {
        if (applies) {
            attempt.addDisadvantage(reason);
        }
        return this;
    }

    /** Advantage against a smaller target, and disadvantage against a larger. */
    public Tussle favoringTheLarger() {
        int larger = Bodies.sizesLarger(target, actor);
        return withAdvantageIf(larger < 0, "smaller target").withDisadvantageIf(larger > 0, "larger target");
    }

    /** {@code tries} reads between the two names: {@code tries to shove}. An incapacitated target cannot resist. */
    public boolean isWon(String tries, Fight fight, Table table) {
        fight.reveal(actor, table);
        actor.effects().removeAll(Hiding.class);
        table.tell(Line.Kind.DEED, rule, "{} {} {}.", actor, tries, target);
        if (Conditions.incapacitate(target)) {
            return true;
        }
        boolean won = Contest.between(
                                table,
                                () -> attempt.roll(rule, fight, table),
                                () -> fight.check(table, target, rule, resistance))
                        .lead()
                > 0;
        if (!won) {
            table.tell(rule, "{} resists.", target);
        }
        return won;
    }
}
