package tablewright.rules.revised.adventuring;

import java.util.List;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Crossing;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** "Swim": rough water, cold or heat and an opposing current each hinder, and a gentle current helps. */
final class Swim extends Crossing {
    private static final String CURRENT = "current";
    private static final String ROUGH = "rough";
    private static final String EXTREME = "extreme";
    private static final String HARD = "hard";

    private final TerrainRules terrain;

    /** Which way the water goes. */
    enum Current implements Keyed {
        NONE,
        WITH_THE_SWIMMER,
        AGAINST_THE_SWIMMER
    }

    Swim(TerrainRules terrain) {
        super(Way.SWIM, terrain);
        this.terrain = terrain;
    }

    @Override
    protected String rule() {
        return "revised.move.swim";
    }

    @Override
    protected List<Field> conditions() {
        return List.of(
                Field.choice(CURRENT, "Current", Current.values()),
                Field.tick(ROUGH, "Rough water"),
                Field.tick(EXTREME, "Very cold or very hot"),
                Field.tick(HARD, "Swim hard for the first round"));
    }

    @Override
    protected int kinds(Particulars given) {
        boolean against = given.choice(CURRENT, Current.class) == Current.AGAINST_THE_SWIMMER;
        return given.number(ROUGH) + given.number(EXTREME) + (against ? 1 : 0);
    }

    @Override
    protected int extraForTheWay(Particulars given) {
        return given.choice(CURRENT, Current.class) == Current.WITH_THE_SWIMMER && !given.isTicked(ROUGH) ? 0 : 1;
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        String hard = given.isTicked(HARD)
                ? " For " + Spurt.gain(who, true) + " ft. more speed: "
                        + Trial.describe(Check.of(who, Skill.ATHLETICS), Spurt.DC + terrain.difficultyFor(kinds(given)))
                : "";
        return super.outlook(who, given, fight) + hard;
    }

    @Override
    protected int spurt(Combatant who, Particulars given, Fight fight, Table table) {
        return given.isTicked(HARD)
                ? Spurt.roll(who, true, terrain.difficultyFor(kinds(given)), fight, table)
                        .feet()
                : 0;
    }
}
