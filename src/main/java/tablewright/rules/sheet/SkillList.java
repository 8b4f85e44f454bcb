package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/** Which skills there are, and how a passive score is reckoned. Stat blocks may list skills of any list. */
public interface SkillList {
    Derivation<SkillList> IN_FORCE = Derivation.of(sheet -> of(sheet.rules()));

    static SkillList of(Sheet sheet) {
        return sheet.derived(IN_FORCE);
    }

    static SkillList of(SheetRules rules) {
        return rules.all(SkillList.class).get(0);
    }

    /** In the order in which a sheet shows them. */
    default List<Skill> skills() {
        return Lists.only(List.of(Skill.values()), it -> meaning(it) == it);
    }

    /** The skill of this list that a rule or a grant means when it names this one. */
    Skill meaning(Skill named);

    default Ability ability(Skill skill) {
        return skill.ability();
    }

    /** Its full name in this list. */
    default String label(Skill skill) {
        return skill.label();
    }

    int passiveBase();

    /** What so many sources of advantage and disadvantage add to a passive score. */
    int passiveShift(int advantages, int disadvantages);

    /** Whether a bonus that this stat block lists for one skill counts for a skill of this list. */
    default boolean counts(Skill listed, Skill skill, StatBlock creature) {
        return meaning(listed) == skill;
    }

    /** The best bonus that the stat block lists under any name of the skill, or else the ability modifier. */
    default Figure bonus(StatBlock creature, Skill named) {
        var skill = meaning(named);
        int best = Integer.MIN_VALUE;
        for (var each : creature.skills().entrySet()) {
            if (counts(each.getKey(), skill, creature)) best = Math.max(best, each.getValue());
        }
        int listed = best == Integer.MIN_VALUE ? creature.modifier(skill.ability()) : best;
        var ability = ability(skill);
        int swapped = creature.modifier(ability) - creature.modifier(skill.ability());
        var bonus = Figure.of(listed, skill.label());
        return swapped == 0 ? bonus : bonus.plus(swapped, "for " + ability + " in place of " + skill.ability());
    }
}
