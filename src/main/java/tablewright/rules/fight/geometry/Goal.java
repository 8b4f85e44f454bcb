package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.fight.Combatant;

/** Getting within so many feet of any one of some spaces. A search that knows its goal looks there first. */
public record Goal(List<Space> spaces, int feet) {
    static final Goal ANYWHERE = new Goal(List.of(), 0);

    public static Goal near(List<Combatant> targets, int feet) {
        var spaces = new ArrayList<Space>(targets.size());
        for (int i = 0; i < targets.size(); i++) {
            spaces.add(Space.of(targets.get(i)));
        }
        return new Goal(spaces, feet);
    }

    /** The first of equals. There must be one. */
    Space nearestTo(Space start) {
        var nearest = spaces.get(0);
        for (int i = 1; i < spaces.size(); i++) {
            nearest = start.squaresTo(spaces.get(i)) < start.squaresTo(nearest) ? spaces.get(i) : nearest;
        }
        return nearest;
    }

    /** {@code slack} is how many feet nearer a space is taken to be. */
    Reaches reaches(int slack) {
        var reaches = new Reaches(spaces.size());
        for (int i = 0; i < spaces.size(); i++) {
            reaches.add(spaces.get(i), feet + slack);
        }
        return reaches;
    }
}
