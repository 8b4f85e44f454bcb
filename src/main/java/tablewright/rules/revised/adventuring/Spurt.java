package tablewright.rules.revised.adventuring;

import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Figure;

/** The bearer has tried this round to run or swim faster, and has gained so many feet of speed for it. */
public record Spurt(int feet, boolean swimming) implements Effect {
    static final int DC = 15;

    static int gain(Combatant mover, boolean swimming) {
        int proficiency = mover.creature().proficiencyBonus();
        return Geometry.SQUARE_FEET * (swimming ? proficiency / 2 : proficiency);
    }

    /** {@code harder} is what difficult terrain adds to the DC. */
    static Spurt roll(Combatant mover, boolean swimming, int harder, Fight fight, Table table) {
        String rule = swimming ? "revised.move.swim-faster" : "revised.move.run-faster";
        boolean faster = Trial.passes(Check.of(mover, Skill.ATHLETICS), DC + harder, rule, fight, table);
        var spurt = new Spurt(faster ? gain(mover, swimming) : 0, swimming);
        if (faster) {
            table.tell(rule, "{} gains {} ft. of speed for this round.", mover, spurt.feet);
        }
        return spurt;
    }

    static boolean isInDeepWater(Combatant mover) {
        return mover.fight().geometry() instanceof SquareGrid grid
                && grid.walking().isSwimming(mover);
    }

    @Override
    public String label() {
        return (swimming ? "Swimming hard: " : "Sprinting: ") + Figure.signed(feet) + " ft.";
    }

    @Override
    public Audience audience() {
        return feet == 0 ? Audience.NOBODY : Audience.OWNER;
    }

    /** A runner's gain goes into the run itself. */
    @Override
    public int speedChange(Combatant bearer) {
        return swimming && isInDeepWater(bearer) ? feet : 0;
    }
}
