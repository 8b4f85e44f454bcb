package tablewright.rules.build;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;

/** Reads from a stat block what its character is proficient with. */
public final class Learned {
    /** The talent whose choices are the {@link Proficiency#id() ids} of all its proficiencies. */
    static final String ALL = "proficiencies";

    static final String EXPERTISE = "expertise";

    /** Its choices, such as {@code wizard:fireball}, are the spells that its classes have for good. */
    public static final String SPELLS = "spells";

    /** Only a built character has this talent. Its choice is what was added for every level to give a hit point. */
    static final String BUILT = "built";

    private Learned() {}

    /** Whether its figures come from a race and classes, and not from paper. */
    public static boolean isBuilt(StatBlock creature) {
        return creature.talents().has(BUILT);
    }

    public static boolean has(StatBlock creature, Proficiency.Kind kind, String key) {
        return creature.talents().chosenFor(ALL).contains(new Proficiency(kind, key).id());
    }

    /** What a built character's hit points owe to Constitution. */
    public static int hitPointsFromConstitution(StatBlock built) {
        return built.nature().hitDice() * built.modifier(Ability.CON)
                + Integer.parseInt(built.talents().chosenFor(BUILT).get(0));
    }
}
