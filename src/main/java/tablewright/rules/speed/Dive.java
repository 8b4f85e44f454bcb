package tablewright.rules.speed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Bearing;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;

/** "Dive": twice as far as a dodge, and prone whether or not it works. */
record Dive(Figure speed, int feet, @Nullable Bearing path) implements Defense {

    static int feet(Size size) {
        return size == Size.TINY ? Geometry.SQUARE_FEET : 2 * size.spaceFeet();
    }

    @Override
    public String key() {
        return "dive";
    }

    @Override
    public String label() {
        return "Dive";
    }

    @Override
    public String hint() {
        return "speed " + speed.signed() + ", uses " + feet + " ft., ends prone";
    }

    @Override
    public Defense declare(Blow blow, Table table) {
        return new Dive(speed, feet, Dodge.namePath(blow, feet, table));
    }

    @Override
    public void succeed(Blow blow, Table table) {
        Dodge.travel(blow, path, feet);
        table.tell("speed.dive.success", "{} dives {} ft., clear of the attack.", blow.target(), feet);
        Dodge.fallProne(blow.target(), "speed.dive.success", table);
    }

    @Override
    public void fail(Blow blow, Table table) {
        int half = feet / 2 / Geometry.SQUARE_FEET * Geometry.SQUARE_FEET;
        Dodge.travel(blow, path, half);
        table.tell("speed.dive.failure", "{} gets only {} ft.", blow.target(), half);
        Dodge.fallProne(blow.target(), "speed.dive.failure", table);
        if (blow.strike().reaches(blow.distance())) {
            blow.strikeThrough(Guard.NONE, table);
        } else {
            table.tell("speed.dive.failure", "{} is out of reach.", blow.target());
        }
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Overextend());
    }

    /** It also leaves a failed diver prone under the attack. */
    @Override
    public double worth(double damage) {
        return damage * (1 - Dodge.PRONE_COST) / 2;
    }
}
