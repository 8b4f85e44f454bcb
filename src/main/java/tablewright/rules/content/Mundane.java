package tablewright.rules.content;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What magic items have changed in a stat block, as it would be without their magic.
 *
 * @param itemFeatures the names of the features that only the items give
 */
public record Mundane(
        Abilities abilities,
        int hitPoints,
        int speed,
        Protection protection,
        Map<Ability, Integer> saves,
        Map<Skill, Integer> skills,
        int initiativeBonus,
        List<Attack> attacks,
        List<Routine> routines,
        List<DamageTrait> damageTraits,
        Set<Condition> conditionImmunities,
        Nature nature,
        List<String> itemFeatures) {
    public static Mundane of(StatBlock plain, List<String> itemFeatures) {
        return new Mundane(
                plain.abilities(),
                plain.hitPoints(),
                plain.speed(),
                plain.protection(),
                plain.saves(),
                plain.skills(),
                plain.initiativeBonus(),
                plain.attacks(),
                plain.routines(),
                plain.damageTraits(),
                plain.conditionImmunities(),
                plain.nature(),
                itemFeatures);
    }

    /** Takes the items' magic off their bearer's stat block. */
    public StatBlock restore(StatBlock bearer) {
        return bearer.changed(draft -> {
            draft.abilities = abilities;
            draft.hitPoints = hitPoints;
            draft.speed = speed;
            draft.protection = protection;
            draft.saves = saves;
            draft.skills = skills;
            draft.initiativeBonus = initiativeBonus;
            draft.attacks = attacks;
            draft.routines = routines;
            draft.damageTraits = damageTraits;
            draft.conditionImmunities = conditionImmunities;
            draft.nature = nature;
            draft.features = Lists.only(bearer.features(), it -> !itemFeatures.contains(it.name()));
        });
    }
}
