package tablewright.rules.adventuring.ventures;

import java.util.List;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;

/** A Perception check by sight, in whatever light there is. */
public final class Looking implements Venture.Solo {
    private static final String RULE = "5e.light";
    private static final String LIGHT = "light";
    private static final int FARTHEST = 10_000;
    private static final int TORCH_FEET = 20;

    /** From the worst to see by. */
    enum Light implements Keyed {
        DARKNESS,
        DIM_LIGHT,
        BRIGHT_LIGHT
    }

    @Override
    public String key() {
        return "look";
    }

    @Override
    public String title() {
        return "Look in poor light";
    }

    @Override
    public String verb() {
        return "Look";
    }

    @Override
    public Group group() {
        return Group.CHECKS;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.choice(LIGHT, "Light", Light.DIM_LIGHT, Light.DARKNESS, Light.BRIGHT_LIGHT),
                Field.number(Particulars.FEET, "Distance", "ft.", 0, FARTHEST).usually(30),
                Field.difficulty().usually(15));
    }

    private static int darkvision(Combatant who) {
        var talents = who.creature().talents();
        if (talents.has("superior-darkvision")) {
            return 120;
        }
        return talents.has("darkvision") || Qualities.has(who, Quality.DARKVISION) ? 60 : 0;
    }

    /** The light that is there, or that of the looker's own spell if it is better. */
    private static Light lit(Combatant who, Light there, int feet) {
        if (there == Light.BRIGHT_LIGHT || feet > 2 * TORCH_FEET || !Qualities.has(who, Quality.SHEDS_LIGHT)) {
            return there;
        }
        return feet <= TORCH_FEET ? Light.BRIGHT_LIGHT : Light.DIM_LIGHT;
    }

    /** The light as this creature's eyes make it. */
    private static Light seen(Combatant who, Particulars given, Fight fight) {
        int feet = Math.max(1, given.number(Particulars.FEET));
        boolean darkvision = feet <= darkvision(who);
        boolean dimSight = feet <= TerrainRules.of(fight.rules()).dimSight(who.creature());
        if (who.has(Condition.BLINDED)) {
            return Light.DARKNESS;
        }
        return switch (lit(who, given.choice(LIGHT, Light.class), feet)) {
            case BRIGHT_LIGHT -> Light.BRIGHT_LIGHT;
            case DIM_LIGHT -> darkvision || dimSight ? Light.BRIGHT_LIGHT : Light.DIM_LIGHT;
            case DARKNESS -> darkvision ? Light.DIM_LIGHT : Light.DARKNESS;
        };
    }

    private static Check check(Combatant who, Light light) {
        var check = Check.of(who, Skill.PERCEPTION);
        return light == Light.DIM_LIGHT ? check.addDisadvantage("dim light") : check;
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        var light = seen(who, given, fight);
        if (light == Light.DARKNESS) {
            return "Sees nothing.";
        }
        return (light == Light.DIM_LIGHT ? "Sees dimly, with disadvantage. " : "Sees clearly. ")
                + Trial.describe(check(who, light), given.number(Particulars.DC))
                + " Passive " + check(who, light).passive(fight).value() + ".";
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        var light = seen(who, given, fight);
        if (light == Light.DARKNESS) {
            table.tell(RULE, "{} sees nothing there.", who);
        } else {
            Trial.passes(check(who, light), given.number(Particulars.DC), RULE, fight, table);
        }
    }
}
