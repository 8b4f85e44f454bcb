package tablewright.rules.fight.geometry;

import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;

/**
 * The shape that an effect fills. All lengths are in feet.
 *
 * @param feet the length of a cone or a line, the radius of a sphere, the side of a cube
 * @param width of a line; otherwise 0
 * @param range how far off a sphere's center or a cube may be; 0 for what starts at its user
 */
public record Area(Shape shape, int feet, int width, int range) {
    public static final int MAX_FEET = 5280;

    public enum Shape implements Keyed {
        CONE,
        LINE,
        /** Also a cylinder, as the map is flat. It can catch its own user. */
        SPHERE,
        CUBE,
        /** Everyone else within so many feet of the user. */
        RADIUS
    }

    public Area {
        if (feet < 1 || feet > MAX_FEET) {
            throw new BadInput("An area measures 1 to " + MAX_FEET + " feet, not " + feet + ".");
        }
        if (Math.min(width, range) < 0 || Math.max(width, range) > MAX_FEET) {
            throw new BadInput("An area's width and range are 0 to " + MAX_FEET + " feet.");
        }
        width = shape == Shape.LINE ? Math.max(Geometry.SQUARE_FEET, width) : 0;
        range = shape == Shape.SPHERE || shape == Shape.CUBE ? range : 0;
    }

    public static Area cone(int length) {
        return new Area(Shape.CONE, length, 0, 0);
    }

    public static Area line(int length, int width) {
        return new Area(Shape.LINE, length, width, 0);
    }

    public static Area sphere(int radius, int range) {
        return new Area(Shape.SPHERE, radius, 0, range);
    }

    public static Area cube(int side, int range) {
        return new Area(Shape.CUBE, side, 0, range);
    }

    public static Area radius(int feet) {
        return new Area(Shape.RADIUS, feet, 0, 0);
    }

    /** How many creatures it usually catches, for play with no map. */
    public int usualCatch() {
        int feetForEach = switch (shape) {
            case CONE -> 10;
            case LINE -> 30;
            case SPHERE, CUBE, RADIUS -> 5;
        };
        return (feet + feetForEach - 1) / feetForEach;
    }

    /** {@code 30-foot cone} */
    @Override
    public String toString() {
        return feet + "-foot " + (shape == Shape.SPHERE ? "radius sphere" : shape.key())
                + (width > Geometry.SQUARE_FEET ? ", " + width + " feet wide" : "")
                + (range > 0 ? " within " + range + " feet" : "");
    }
}
