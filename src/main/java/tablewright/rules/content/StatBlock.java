package tablewright.rules.content;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.dice.BadInput;

/**
 * Everything that a fight needs to know about a creature or a character, in plain 5e.
 *
 * @param character whether it falls unconscious and makes death saves at 0 hit points, and chose its own gear
 * @param hitPoints the maximum; for a creature, the average
 * @param speed in feet: walking, or its best speed if that is what it gets around with
 * @param saves whole bonuses, for those that are more than the ability modifier
 * @param skills whole bonuses, likewise
 * @param initiativeBonus on top of the ability modifier
 * @param routines the ways to make several attacks with one action; one attack is always possible
 * @param sensesUnseen whether blindsight, tremorsense or truesight shows it attackers that it cannot see
 * @param features its traits, and its actions other than attacks
 * @param forms the other stat blocks that a shapechanger can take on, by their names
 * @param picks what house rules have been told about it, by the keys of their picks
 * @param talents its classes, and the features and feats that rules know by key
 * @param mundane null if it has no magic item that antimagic would stop
 */
public record StatBlock(
        String name,
        boolean character,
        Size size,
        Abilities abilities,
        int proficiencyBonus,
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
        boolean sensesUnseen,
        Nature nature,
        List<Feature> features,
        List<StatBlock> forms,
        Map<String, String> picks,
        Talents talents,
        Spellcasting spellcasting,
        @Nullable Mundane mundane) {

    public static final int MAX_ATTACKS = 20;

    public StatBlock {
        if (attacks.size() > MAX_ATTACKS) {
            throw new BadInput(name + " has more than " + MAX_ATTACKS + " attacks.");
        }
        saves = Map.copyOf(saves);
        skills = Map.copyOf(skills);
        attacks = List.copyOf(attacks);
        routines = List.copyOf(routines);
        damageTraits = List.copyOf(damageTraits);
        conditionImmunities = Set.copyOf(conditionImmunities);
        features = List.copyOf(features);
        forms = List.copyOf(forms);
        picks = Collections.unmodifiableSortedMap(new TreeMap<>(picks));
    }

    /** With nothing but its figures and attacks. */
    public StatBlock(
            String name,
            boolean character,
            Size size,
            Abilities abilities,
            int proficiencyBonus,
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
            boolean sensesUnseen) {
        this(
                name,
                character,
                size,
                abilities,
                proficiencyBonus,
                hitPoints,
                speed,
                protection,
                saves,
                skills,
                initiativeBonus,
                attacks,
                routines,
                damageTraits,
                conditionImmunities,
                sensesUnseen,
                Nature.UNKNOWN,
                List.of(),
                List.of(),
                Map.of(),
                Talents.NONE,
                Spellcasting.NONE,
                null);
    }

    /** A copy, with the changes made to the draft. */
    public StatBlock changed(Consumer<Draft> change) {
        var draft = new Draft(this);
        change.accept(draft);
        return draft.finish();
    }

    public int modifier(Ability ability) {
        return abilities.modifier(ability);
    }

    public int save(Ability ability) {
        return saves.getOrDefault(ability, modifier(ability));
    }

    public int skill(Skill skill) {
        return skills.getOrDefault(skill, modifier(skill.ability()));
    }
}
