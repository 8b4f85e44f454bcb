package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.Falling;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Crossing;
import tablewright.rules.adventuring.ventures.Drop;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Journey;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Pick;

/** "Adventuring": terrain that adds up, running, the quick march, and falls that maim. */
final class RevisedTerrain implements TerrainRules, Moves.Gaits, Adjustment {
    private static final int HARDER_PER_KIND = 3;
    private static final int MOST_KINDS = 6;
    private static final int TO_BREAK_A_FALL = 10;

    static final Pick SHADOWSIGHT = new Pick(
            "shadowsight",
            "Shadowsight",
            "Within this range, dim light counts as bright. It does nothing in darkness.",
            IntStream.of(0, 15, 30, 60, 90, 120)
                    .mapToObj(feet -> new Pick.Value(Integer.toString(feet), feet == 0 ? "None" : feet + " ft."))
                    .toList(),
            Pick.Whose.CHARACTERS);

    private final Injuries injuries;

    RevisedTerrain(Settings settings) {
        this.injuries = new Injuries(settings);
    }

    @Override
    public int extraFor(int kinds) {
        return kinds;
    }

    @Override
    public int extraForCrawling() {
        return 2;
    }

    @Override
    public Field terrainField() {
        return Field.choice(
                Particulars.TERRAIN,
                "Difficult terrain",
                IntStream.rangeClosed(0, MOST_KINDS)
                        .mapToObj(it ->
                                new Pick.Value(Integer.toString(it), it == 0 ? "None" : Durations.counted(it, "kind")))
                        .toList());
    }

    @Override
    public int difficultyFor(int kinds) {
        return HARDER_PER_KIND * kinds;
    }

    @Override
    public List<Deed> besides(Trip usual) {
        return Haste.open(usual);
    }

    @Override
    public String fallOutlook(Combatant faller, int dice) {
        return Trial.describe(Check.of(faller, Skill.ACROBATICS), TO_BREAK_A_FALL + dice) + " A failure takes " + dice
                + "d6 off the hit point maximum of " + faller.maxHitPoints() + ", and injures.";
    }

    @Override
    public void land(Combatant faller, int dice, Fight fight, Table table) {
        boolean broken = faller.canAct()
                && Trial.passes(
                        Check.of(faller, Skill.ACROBATICS),
                        TO_BREAK_A_FALL + dice,
                        "revised.environment.fall-acrobatics",
                        fight,
                        table);
        var harm = Falling.roll(faller, dice, table);
        if (broken) {
            Falling.hurt(faller, harm, fight, table);
            return;
        }
        int damage = Wounds.leftOf(harm, faller, fight, table);
        if (damage == 0) {
            table.tell(FallDamage.RULE, "{} is unhurt.", faller);
            return;
        }
        FallDamage.inflict(damage, faller, fight, table);
        Falling.sprawl(faller, FallDamage.RULE, table);
        if (faller.isAlive()) {
            injuries.roll(faller, table);
        }
    }

    @Override
    public int dimSight(StatBlock creature) {
        return Integer.parseInt(SHADOWSIGHT.of(creature));
    }

    @Override
    public List<Pick> picks() {
        return List.of(SHADOWSIGHT);
    }

    @Override
    public List<Venture> ventures(Ruleset rules) {
        var paces = Stream.concat(Journey.USUAL_PACES.stream(), Stream.of(new QuickMarch()))
                .toList();
        return List.of(
                new Journey(this, paces),
                new Run(),
                new RevisedJump(this, Hauling.of(rules)),
                new Climb(this),
                new Swim(this),
                new Crossing(Crossing.Way.WALK, this),
                new Drop(this),
                new Injuring(injuries));
    }
}
