package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** An area in the hands of its user. It covers each square whose center it holds and that no wall cuts off. */
final class Template {
    private static final double SLACK = 1e-6;

    private final Ground ground;
    private final Sight sight;

    private final Space origin;
    private final Area area;
    private final double length;
    private final @Nullable Stencil stencil;
    private final List<Combatant> exposed = new ArrayList<>();

    private interface Shape {
        boolean holds(int x, int y);
    }

    Template(Ground ground, Fight fight, Combatant user, Area area) {
        this.ground = ground;
        this.sight = new Sight(ground);
        this.origin = Space.of(user);
        this.area = area;
        this.length = (double) area.feet() / Geometry.SQUARE_FEET;
        boolean placedSphere = area.shape() == Area.Shape.SPHERE && area.range() > 0;
        this.stencil = placedSphere
                ? Stencil.sphere(length)
                : area.shape() == Area.Shape.CUBE ? Stencil.cube(squaresAcross()) : null;
        for (var other : fight.combatants()) {
            if (Crowd.isAnother(user, other)) {
                expose(other, user);
            }
        }
        if (placedSphere) {
            expose(user, user);
        }
    }

    private void expose(Combatant other, Combatant user) {
        var space = Space.of(other);
        if (origin.feetTo(space) <= area.range() + area.feet() + area.width()
                && Cover.fromEffects(user, other) != Cover.TOTAL
                && (area.range() > 0 || sight.reaches(origin, space))) {
            double far = origin.straightTo(space);
            int place = exposed.size();
            exposed.add(other);
            for (; place > 0 && origin.straightTo(Space.of(exposed.get(place - 1))) > far; place--) {
                Collections.swap(exposed, place - 1, place);
            }
        }
    }

    /** Those whom it might catch, hidden or not, nearest to the user first. */
    List<Combatant> exposed() {
        return exposed;
    }

    /** Null for a shape that starts at its user, and so differs with each aim. */
    @Nullable
    Stencil stencil() {
        return stencil;
    }

    /** Its length, radius or side, in whole squares. */
    int squaresAcross() {
        return (int) Math.ceil(length);
    }

    List<Combatant> caught(Square aim, List<Combatant> among) {
        var shape = shape(aim);
        List<Combatant> caught = List.of();
        for (int i = 0; i < among.size(); i++) {
            if (covers(aim, shape, Space.of(among.get(i)))) {
                caught = caught.isEmpty() ? new ArrayList<>(among.size() - i) : caught;
                caught.add(among.get(i));
            }
        }
        return caught;
    }

    /** Those in it come nearest to the user first. */
    Aimed layAt(Square aim) {
        return new Aimed(
                caught(aim, exposed),
                space -> covers(aim, space) && (area.range() > 0 || sight.reaches(origin, space)));
    }

    boolean needsAiming() {
        return area.shape() != Area.Shape.RADIUS && (area.shape() != Area.Shape.SPHERE || area.range() > 0);
    }

    /** The squares at which it might be aimed. */
    Window withinReach() {
        return needsAiming()
                ? ground.around(origin, (area.range() + area.feet()) / Geometry.SQUARE_FEET + 1)
                : Window.of(Space.of(origin.corner()));
    }

    boolean canAimAt(Square square) {
        if (!needsAiming()) {
            return true;
        }
        if (area.range() > 0) {
            var point = Space.of(source(square));
            var nearest = area.shape() == Area.Shape.CUBE ? cube(square) : point;
            return origin.feetTo(nearest) <= area.range() && ground.fits(point) && sight.reaches(origin, point);
        }
        return area.shape() == Area.Shape.CUBE
                ? origin.squaresTo(cube(square)) == 1
                : !origin.contains(square.x(), square.y());
    }

    private boolean covers(Square aim, Space space) {
        return covers(aim, shape(aim), space);
    }

    private boolean covers(Square aim, Shape shape, Space space) {
        for (int y = space.y(); y < space.y() + space.width(); y++) {
            for (int x = space.x(); x < space.x() + space.width(); x++) {
                if (shape.holds(x, y)
                        && (area.range() == 0 || !ground.hasWalls() || sight.isClear(source(aim), new Square(x, y)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Where an area that is placed at a distance spreads from. */
    private Square source(Square aim) {
        int half = area.shape() == Area.Shape.CUBE ? cube(aim).width() / 2 : 0;
        return aim.plus(half, half);
    }

    private Space cube(Square corner) {
        return new Space(corner, squaresAcross());
    }

    private Shape shape(Square aim) {
        if (stencil != null) {
            var placed = stencil;
            return (x, y) -> placed.holds(x - aim.x(), y - aim.y());
        }
        return needsAiming() ? ray(aim) : (x, y) -> origin.feetTo(new Space(x, y, 1)) <= area.feet();
    }

    /** From the edge of the user's space. A cone is as wide as it is far from there. */
    private Shape ray(Square aim) {
        double far = origin.straightTo(Space.of(aim));
        double east = (aim.x() + 0.5 - origin.centerX()) / far;
        double south = (aim.y() + 0.5 - origin.centerY()) / far;
        double toEdge = origin.width() / 2.0 / Math.max(Math.abs(east), Math.abs(south));
        return (column, row) -> {
            double x = column + 0.5 - origin.centerX();
            double y = row + 0.5 - origin.centerY();
            double along = x * east + y * south - toEdge;
            double across = Math.abs(x * south - y * east);
            double wide = area.shape() == Area.Shape.CONE ? along : (double) area.width() / Geometry.SQUARE_FEET;
            return along > 0 && along <= length + SLACK && across <= wide / 2 + SLACK;
        };
    }
}
