package tablewright.rules.downtime;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.spellcasting.Slots;

/**
 * A character as downtime sees it.
 *
 * @param combatant in a fight of some kind, which gives it its rules
 * @param bars by the keys of the subjects that it has failed at
 */
public record Learner(Combatant combatant, Syllabus syllabus, Map<String, Bar> bars) {

    /** One class whose spells it casts. */
    public record Casting(String classKey, int level, Ability ability, int highestSpellLevel) {}

    /** Work that takes weeks is not judged by how the character feels on one day, so it is unhurt and unhindered. */
    public static Combatant atLeisure(String id, Sheet sheet, Ruleset rules) {
        var combatant = new Combatant(id, sheet.creature().name(), Side.PARTY, sheet);
        return new Fight(rules, Geometry.NO_MAP, List.of(combatant))
                .combatants()
                .get(0);
    }

    /** For what turns on its sheet alone. */
    public static Learner of(Combatant combatant) {
        return new Learner(combatant, Syllabus.EMPTY, Map.of());
    }

    public Sheet sheet() {
        return combatant.sheet();
    }

    public StatBlock creature() {
        return combatant.creature();
    }

    public List<Casting> castings() {
        return creature().spellcasting().sources().stream()
                .filter(it -> creature().talents().level(it.key()) > 0)
                .map(it -> new Casting(it.key(), it.level(), it.power().ability(), Slots.highestLevel(it)))
                .toList();
    }

    /** Whether the class has it for good, and has not merely prepared it from its list. */
    public boolean hasSpell(String classKey, String spellKey) {
        return creature().talents().chosenFor("spells").contains(classKey + ":" + spellKey);
    }

    public SkillList skills() {
        return SkillList.of(sheet());
    }

    /** How many times its proficiency bonus counts: 0, 1, or with expertise 2. */
    public int mastery(Proficiency proficiency) {
        var talents = creature().talents();
        if (talents.chosenFor("expertise").stream().anyMatch(proficiency.id()::equalsIgnoreCase)) {
            return 2;
        }
        return talents.chosenFor("proficiencies").stream().anyMatch(proficiency.id()::equalsIgnoreCase) ? 1 : 0;
    }

    /** Likewise, under any name that the skill goes by. */
    public int mastery(Skill skill) {
        var list = skills();
        return Stream.of(Skill.values())
                .filter(it -> list.meaning(it) == list.meaning(skill))
                .mapToInt(it -> mastery(new Proficiency(Proficiency.Kind.SKILL, it.key())))
                .max()
                .orElse(0);
    }

    /** For a check with this skill and any ability. */
    public Figure bonus(Ability ability, Skill skill) {
        return ability == skills().ability(skill)
                ? sheet().skill(skill)
                : sheet().check(ability).plus(mastery(skill) * creature().proficiencyBonus(), skill.label());
    }

    @Override
    public String toString() {
        return combatant.name();
    }
}
