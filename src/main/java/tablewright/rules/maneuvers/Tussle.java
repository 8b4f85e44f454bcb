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

/** A contest of Athletics between two creatures. A tie leaves things as they were. */
public final class Tussle {
    private final Combatant actor;
    private final Combatant target;
    private final String rule;
    private final Check attempt;
    private Skill resistance;

    /** The target resists with the better of Athletics and Acrobatics. */
    public Tussle(Combatant actor, Combatant target, String rule) {
        this.actor = actor;
        this.target = target;
        this.rule = rule;
        this.attempt = Check.of(actor, Skill.ATHLETICS);
        this.resistance = betterSkill(target);
    }

    public static Skill betterSkill(Combatant combatant) {
        var sheet = combatant.sheet();
        return sheet.skill(Skill.ACROBATICS).value()
                        > sheet.skill(Skill.ATHLETICS).value()
                ? Skill.ACROBATICS
                : Skill.ATHLETICS;
    }

    public Tussle resistedByStrength() {
        resistance = Skill.ATHLETICS;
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
        if (larger < 0) {
            attempt.addAdvantage("smaller target");
        }
        return withDisadvantageIf(larger > 0, "larger target");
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
