package tablewright.bestiary;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation.Unreadable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait.Against;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Nature.Gait;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.dice.Dice;
import tablewright.spells.api.SpellList;

/**
 * A creature as it is written, in the built-in files or by a DM. docs/reference/content.md describes the fields.
 *
 * @param forms all of a shapechanger's, by name; it starts in the first
 */
public record CreatureEntry(
        String name,
        Size size,
        String type,
        String alignment,
        Challenge challenge,
        ArmorClassEntry armorClass,
        HitPoints hitPoints,
        Map<Gait, Integer> speeds,
        @Nullable Gait movesBy,
        boolean hovers,
        Map<Ability, Integer> abilities,
        Map<Ability, Integer> saves,
        Map<Skill, Integer> skills,
        Map<Against, List<DamageType>> vulnerabilities,
        Map<Against, List<DamageType>> resistances,
        Map<Against, List<DamageType>> immunities,
        List<Condition> conditionImmunities,
        Map<Sense, Integer> senses,
        boolean blindBeyondSenses,
        @Nullable Integer passivePerception,
        String languages,
        Map<String, AttackEntry> attacks,
        List<RoutineEntry> multiattack,
        List<Feature> features,
        @Nullable SpellcastingEntry spellcasting,
        Map<String, FormEntry> forms,
        List<String> remarks,
        Map<String, String> picks) {

    static final int MOST_FEATURES = 60;
    private static final int MOST_FORMS = 8;
    private static final int MOST_LINES = 20;
    private static final int HIGHEST_SCORE = 30;
    private static final int MOST_HIT_POINTS = 10_000;

    public enum Sense implements Keyed {
        BLINDSIGHT,
        DARKVISION,
        TREMORSENSE,
        TRUESIGHT
    }

    /** The experience and the proficiency bonus are the rating's usual ones unless given. */
    public record Challenge(
            String rating, @Nullable Integer xp, @Nullable Integer proficiency) {
        public Challenge {
            var typed = rating;
            rating = Figures.at("rating", () -> ChallengeRating.parse(typed)).toString();
            Figures.between("xp", xp, 0, 1_000_000);
            Figures.between("proficiency", proficiency, 0, 20);
        }
    }

    /** The average is that of the dice unless given. A flat number will do for the dice. */
    public record HitPoints(Dice dice, @Nullable Integer average) {
        public HitPoints {
            Figures.between("average", average, 1, MOST_HIT_POINTS);
            if (average == null && (dice.mean() <= 0 || dice.mean() > MOST_HIT_POINTS)) {
                throw Figures.refused("dice", "Hit points must come to between 1 and " + MOST_HIT_POINTS + ".");
            }
        }
    }

    public CreatureEntry {
        name = Figures.name("name", name);
        type = Figures.name("type", type);
        alignment = Figures.line("alignment", alignment);
        languages = Figures.line("languages", languages);
        if (speeds.isEmpty()) throw Figures.refused("speeds", "Give it a speed, even if that is 0.");
        checkSpeeds(speeds, movesBy);
        for (var ability : Ability.values()) {
            if (!abilities.containsKey(ability)) {
                throw new Unreadable(List.of("abilities", ability.key()), "This is required.");
            }
        }
        Figures.allBetween("abilities", abilities, 1, HIGHEST_SCORE);
        Figures.allBetween("saves", saves, -Figures.LARGEST_BONUS, Figures.LARGEST_BONUS);
        Figures.allBetween("skills", skills, -Figures.LARGEST_BONUS, Figures.LARGEST_BONUS);
        Figures.allBetween("senses", senses, 5, Figures.FARTHEST);
        Figures.between("passivePerception", passivePerception, 0, 2 * Figures.LARGEST_BONUS);
        Figures.atMost("attacks", attacks.size(), StatBlock.MAX_ATTACKS);
        attacks.keySet().forEach(attack -> Figures.name("attacks", attack));
        Figures.atMost("multiattack", multiattack.size(), MOST_LINES);
        Figures.atMost("features", features.size(), MOST_FEATURES);
        Figures.atMost("forms", forms.size(), MOST_FORMS);
        forms.keySet().forEach(form -> Figures.name("forms", form));
        Figures.atMost("remarks", remarks.size(), MOST_LINES);
        Figures.atMost("picks", picks.size(), MOST_FEATURES);
    }

    /** Throws {@code BadInput} if its parts do not fit together, or name something that is not there. */
    public Creature toCreature(String key, Catalog catalog, SpellList spells) {
        return new CreatureMaker(this, key, catalog, spells).creature();
    }

    static void checkSpeeds(Map<Gait, Integer> speeds, @Nullable Gait movesBy) {
        Figures.allBetween("speeds", speeds, 0, Figures.FARTHEST);
        if (movesBy != null && !speeds.containsKey(movesBy)) {
            throw Figures.refused("movesBy", "It has no " + movesBy.key() + " speed.");
        }
    }
}
