package tablewright.rules.adventuring.ventures;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.Falling;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Pace;

/** Climbing, swimming or getting over bad ground. As it stands it is plain 5e, and a house rule overrides parts. */
public class Crossing implements Venture.Solo {
    private static final String CRAWLING = "crawling";
    private static final String FALL = "fall";
    private static final int FARTHEST = 10_000;

    /** By what means, and the speed that is made for it. */
    public enum Way {
        WALK("cross", "Walk or crawl", "covers", Nature.Gait.WALK),
        CLIMB("climb", "Climb", "climbs", Nature.Gait.CLIMB),
        SWIM("swim", "Swim", "swims", Nature.Gait.SWIM);

        private final String key;
        private final String title;
        private final String does;
        private final Nature.Gait gait;

        Way(String key, String title, String does, Nature.Gait gait) {
            this.key = key;
            this.title = title;
            this.does = does;
            this.gait = gait;
        }
    }

    private final Way way;
    private final TerrainRules terrain;

    public Crossing(Way way, TerrainRules terrain) {
        this.way = way;
        this.terrain = terrain;
    }

    protected String rule() {
        return "5e.crossing";
    }

    /** What the form asks about the going. */
    protected List<Field> conditions() {
        return List.of(terrain.terrainField());
    }

    /** Of difficult terrain. */
    protected int kinds(Particulars given) {
        return given.number(Particulars.TERRAIN);
    }

    /** What the way itself adds to each foot, for one who has no speed made for it. */
    protected int extraForTheWay(Particulars given) {
        return way == Way.WALK ? 0 : 1;
    }

    /** Feet added to the speed for this round. It may roll. */
    protected int spurt(Combatant who, Particulars given, Fight fight, Table table) {
        return 0;
    }

    @Override
    public String key() {
        return way.key;
    }

    @Override
    public String title() {
        return way.title;
    }

    @Override
    public String verb() {
        return way == Way.WALK ? "Go" : way.title;
    }

    @Override
    public Group group() {
        return Group.MOVEMENT;
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<Field>();
        fields.add(
                Field.number(Particulars.FEET, "Distance", "ft.", 1, FARTHEST).usually(30));
        fields.add(Field.difficulty().explained("no check"));
        if (way == Way.CLIMB) {
            fields.add(
                    Field.number(FALL, "Fall on a miss", "ft.", 0, Drop.HIGHEST).explained("no fall"));
        }
        fields.addAll(conditions());
        if (way == Way.WALK) {
            fields.add(Field.tick(CRAWLING, "Crawling"));
        }
        return fields;
    }

    private int ownSpeed(Combatant who) {
        if (way == Way.CLIMB && who.creature().talents().has("second-story-work")) {
            return who.speed();
        }
        int listed = way == Way.WALK ? 0 : Pace.listed(who, way.gait);
        return listed == 0 ? 0 : who.speedFrom(listed);
    }

    private int speed(Combatant who) {
        return ownSpeed(who) > 0 ? ownSpeed(who) : who.speed();
    }

    private int cost(Combatant who, Particulars given) {
        boolean surefooted = Qualities.has(who, Quality.IGNORES_DIFFICULT_TERRAIN);
        return 1
                + (ownSpeed(who) > 0 ? 0 : extraForTheWay(given))
                + (given.isTicked(CRAWLING) ? terrain.extraForCrawling() : 0)
                + terrain.extraFor(surefooted ? 0 : kinds(given));
    }

    private Skill skill() {
        return way == Way.WALK ? Skill.ACROBATICS : Skill.ATHLETICS;
    }

    private int difficulty(Particulars given) {
        return given.number(Particulars.DC) + terrain.difficultyFor(kinds(given));
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        int cost = cost(who, given);
        String check = given.has(Particulars.DC) ? " " + Trial.describe(Check.of(who, skill()), difficulty(given)) : "";
        return "Each foot costs " + cost + " ft. of speed: " + speed(who) / cost + " ft. a round." + check;
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        if (speed(who) == 0) {
            table.tell(rule(), "{} cannot move.", who);
            return;
        }
        var verdict = given.has(Particulars.DC)
                ? CheckRules.of(fight.rules()).attempt(Check.of(who, skill()), "", difficulty(given), fight, table)
                : CheckRules.Verdict.SUCCESS;
        if (verdict == CheckRules.Verdict.FAILURE && given.number(FALL) > 0) {
            Falling.fall(who, given.number(FALL), fight, table);
        } else if (verdict != CheckRules.Verdict.SUCCESS) {
            table.tell(rule(), "{} makes no headway.", who);
        } else {
            int feet = given.number(Particulars.FEET);
            int toSpend = Math.max(1, feet * cost(who, given) - spurt(who, given, fight, table));
            int rounds = (toSpend + speed(who) - 1) / speed(who);
            table.tell(
                    rule(),
                    "{} {} {} ft. in {}, for {} ft. of speed.",
                    who,
                    way.does,
                    feet,
                    Durations.counted(rounds, "round"),
                    feet * cost(who, given));
        }
    }
}
