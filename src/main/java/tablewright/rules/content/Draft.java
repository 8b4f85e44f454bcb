package tablewright.rules.content;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.spell.Spellcasting;

/** A {@link StatBlock} while it is being changed. */
public final class Draft {
    public String name;
    public boolean character;
    public Size size;
    public Abilities abilities;
    public int proficiencyBonus;
    public int hitPoints;
    public int speed;
    public Protection protection;
    public Map<Ability, Integer> saves;
    public Map<Skill, Integer> skills;
    public int initiativeBonus;
    public List<Attack> attacks;
    public List<Routine> routines;
    public List<DamageTrait> damageTraits;
    public Set<Condition> conditionImmunities;
    public boolean sensesUnseen;
    public Nature nature;
    public List<Feature> features;
    public List<StatBlock> forms;
    public Map<String, String> picks;
    public Talents talents;
    public Spellcasting spellcasting;
    public @Nullable Mundane mundane;

    Draft(StatBlock from) {
        name = from.name();
        character = from.character();
        size = from.size();
        abilities = from.abilities();
        proficiencyBonus = from.proficiencyBonus();
        hitPoints = from.hitPoints();
        speed = from.speed();
        protection = from.protection();
        saves = from.saves();
        skills = from.skills();
        initiativeBonus = from.initiativeBonus();
        attacks = from.attacks();
        routines = from.routines();
        damageTraits = from.damageTraits();
        conditionImmunities = from.conditionImmunities();
        sensesUnseen = from.sensesUnseen();
        nature = from.nature();
        features = from.features();
        forms = from.forms();
        picks = from.picks();
        talents = from.talents();
        spellcasting = from.spellcasting();
        mundane = from.mundane();
    }

    StatBlock finish() {
        return new StatBlock(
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
                nature,
                features,
                forms,
                picks,
                talents,
                spellcasting,
                mundane);
    }
}
