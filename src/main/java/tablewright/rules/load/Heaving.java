package tablewright.rules.load;

import java.util.List;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** 5E Revised, "Power Moves" and "Mechanical Advantage": moving a weight without carrying it. */
record Heaving(DegreesOfLoad degrees) implements Venture.Solo {
    private static final int TO_RIG = 10;

    /** With the multiple of the unencumbered limit that needs no check. */
    enum Move implements Keyed {
        LIFT("Lift to the chest", "lifts", 2),
        PRESS("Press overhead", "presses", 1),
        DRAG("Drag or push", "drags or pushes", 4);

        final int times;
        private final String label;
        private final String does;

        Move(String label, String does, int times) {
            this.label = label;
            this.does = does;
            this.times = times;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Aids do not multiply with each other, so there is one. */
    enum Aid implements Keyed {
        NONE(1),
        BLOCK_AND_TACKLE(4),
        GREASE(3),
        GREASE_UNDERFOOT_TOO(3),
        WHEELS_OR_RUNNERS(5);

        private final int times;

        Aid(int times) {
            this.times = times;
        }
    }

    /** For dragging and pushing. */
    enum Slope implements Keyed {
        FLAT,
        UPHILL,
        DOWNHILL
    }

    @Override
    public String key() {
        return "lift";
    }

    @Override
    public String title() {
        return "Lift or drag";
    }

    @Override
    public String verb() {
        return "Heave";
    }

    @Override
    public Group group() {
        return Group.LOADS;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.choice("move", "Move", Move.values()),
                Lifting.WEIGHT.usually(100),
                Field.choice("aid", "Aid", Aid.values()),
                Field.choice("slope", "Slope", Slope.values()));
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        var move = given.choice("move", Move.class);
        var aid = given.choice("aid", Aid.class);
        if (aid == Aid.NONE) {
            return "";
        } else if (aid == Aid.BLOCK_AND_TACKLE) {
            if (move != Move.LIFT) {
                throw new BadInput("A block and tackle helps only to lift.");
            }
            return "After a DC " + TO_RIG + " Intelligence check to rig it, it lifts " + aid.times + " times as much.";
        } else if (move != Move.DRAG) {
            throw new BadInput("Grease, wheels and runners help only to drag or push.");
        } else if (aid != Aid.WHEELS_OR_RUNNERS && given.choice("slope", Slope.class) != Slope.FLAT) {
            throw new BadInput("Grease helps only on flat ground.");
        }
        return "It moves " + aid.times + " times as much.";
    }

    private Strain strain(Combatant who, Particulars given, Aid aid) {
        var move = given.choice("move", Move.class);
        double limit = degrees.limit(who.creature()) * move.times * aid.times;
        return new Strain(who, move.key(), given.number(Lifting.WEIGHT.key()), limit, degrees);
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return strain(who, given, given.choice("aid", Aid.class)).outlook();
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        var move = given.choice("move", Move.class);
        var aid = given.choice("aid", Aid.class);
        String rigging = "revised.load.block-and-tackle";
        if (aid == Aid.BLOCK_AND_TACKLE && !Trial.passes(Check.of(who, Ability.INT), TO_RIG, rigging, fight, table)) {
            table.tell(rigging, "{} cannot rig the block and tackle, and the weight stays where it is.", who);
            return;
        }
        var strain = strain(who, given, aid);
        var brawn = strain.brawn();
        var slope = move == Move.DRAG ? given.choice("slope", Slope.class) : Slope.FLAT;
        if (slope == Slope.UPHILL) {
            brawn.addDisadvantage("uphill");
        } else if (slope == Slope.DOWNHILL) {
            brawn.addAdvantage("downhill");
        }
        if (aid == Aid.GREASE_UNDERFOOT_TOO) {
            brawn.addDisadvantage("grease underfoot");
        }
        if (strain.isManaged(brawn, fight, table)) {
            table.tell("revised.load.power-moves", "{} {} {} lb.", who, move.does, (int) strain.pounds());
        }
    }
}
