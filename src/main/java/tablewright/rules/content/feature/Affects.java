package tablewright.rules.content.feature;

import java.util.Objects;
import tablewright.rules.content.Keyed;

/** The creatures that a feature's outcomes happen to. */
public sealed interface Affects {
    enum Whom implements Keyed {
        ANYONE,
        ENEMIES,
        ALLIES,
        ITSELF_OR_ALLIES
    }

    enum Shape implements Keyed {
        CONE,
        LINE,
        SPHERE,
        CUBE
    }

    @Word(key = "self", help = "The creature itself.")
    record Self() implements Affects {}

    @Word(key = "picked", help = "Creatures that it picks within a distance: one enemy, unless you say otherwise.")
    record Picked(int within, int count, Whom whom) implements Affects {
        public Picked {
            Checks.feet(within, 5, "The distance");
            Checks.between(count, 0, 100, "The number of creatures");
            count = Math.max(1, count);
            whom = Objects.requireNonNullElse(whom, Whom.ENEMIES);
        }
    }

    @Word(key = "around", help = "Every other creature within a distance of it, or only its enemies or allies.")
    record Around(int within, Whom whom) implements Affects {
        public Around {
            Checks.feet(within, 5, "The distance");
            whom = Objects.requireNonNullElse(whom, Whom.ANYONE);
        }
    }

    /**
     * Everyone in an area.
     *
     * @param feet a cone's or line's length, a sphere's radius or a cube's side
     * @param range how far away a sphere or cube can be put; cones and lines start at the creature
     */
    @Word(key = "area", help = "Everyone in a cone or line from it, or in a sphere or cube that it puts within range.")
    record Area(Shape shape, int feet, int width, int range) implements Affects {
        public Area {
            Checks.given(shape, "the area's shape");
            Checks.feet(feet, 5, "The area's size");
            Checks.feet(width, 0, "The width");
            Checks.feet(range, 0, "The range");
            width = shape == Shape.LINE ? Math.max(5, width) : 0;
        }
    }

    @Word(key = "shots", help = "So many rays or darts, each at an enemy of its choice within a distance.")
    record Shots(int within, int count) implements Affects {
        public Shots {
            Checks.feet(within, 5, "The distance");
            Checks.between(count, 0, 100, "The number of shots");
            count = Math.max(1, count);
        }
    }

    @Word(key = "wall", help = "Everyone on a straight line of up to this length, which it puts within range.")
    record Wall(int feet, int range) implements Affects {
        public Wall {
            Checks.feet(feet, 5, "The wall's length");
            Checks.feet(range, 5, "The range");
        }
    }

    @Word(key = "dead", help = "One dead ally within a distance.")
    record Dead(int within) implements Affects {
        public Dead {
            Checks.feet(within, 5, "The distance");
        }
    }
}
