package tablewright.rules.paper;

import java.util.List;
import java.util.Map;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;

/**
 * The saves and skills that a paper character is proficient in.
 *
 * @param expertise skills that add the proficiency bonus twice
 * @param saveBonuses whole bonuses typed in, to replace those worked out
 * @param skillBonuses likewise
 */
public record Training(
        List<Ability> saves,
        List<Skill> skills,
        List<Skill> expertise,
        Map<Ability, Integer> saveBonuses,
        Map<Skill, Integer> skillBonuses) {

    Derived save(Ability ability, PaperCharacter owner) {
        int proficiency = saves.contains(ability) ? owner.proficiencyBonus() : 0;
        return new Derived(owner.modifier(ability).plus(proficiency, "proficiency"), saveBonuses.get(ability));
    }

    Derived skill(Skill skill, PaperCharacter owner) {
        var figure = owner.modifier(skill.ability());
        if (expertise.contains(skill)) {
            figure = figure.plus(2 * owner.proficiencyBonus(), "expertise");
        } else if (skills.contains(skill)) {
            figure = figure.plus(owner.proficiencyBonus(), "proficiency");
        }
        return new Derived(figure, skillBonuses.get(skill));
    }
}
