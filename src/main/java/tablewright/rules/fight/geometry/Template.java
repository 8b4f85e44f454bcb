package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** An area in the hands of its user. It covers each square whose center it holds and that no wall cuts off. */
final class Template {
    private static final double SLACK = 1e-6;

    private final Ground ground;
    private final Sight sight;
    private final Combatant user;
    private final Space origin;
    private final Area area;
    private final double length;
    private final List<Body> bodies = new ArrayList<>();

    private record Body(Combatant combatant, List<Square> squares) {}

    Template(Ground ground, Fight fight, Combatant user, Area area) {
        this.ground = ground;
        this.sight = new Sight(ground);
        this.user = user;
        this.origin = Space.of(user);
        this.area = area;
        this.length = (double) area.feet() / Geometry.SQUARE_FEET;
        var exposed = Crowd.others(fight, user);
        if (area.shape() == Area.Shape.SPHERE && area.range() > 0) {
            exposed.add(user);
        }
        exposed.removeIf(it -> Cover.fromEffects(user, it) == Cover.TOTAL
                || origin.feetTo(Space.of(it)) > area.range() + area.feet() + area.width()
                || (area.range() == 0 && !sight.reaches(origin, Space.of(it))));
        exposed.sort(Comparator.comparingDouble(it -> origin.straightTo(Space.of(it))));
        exposed.forEach(it -> bodies.add(new Body(it, Space.of(it).squares())));
    }

    /** One for each group that could be caught, best first. Where it can, an aim names a square that somebody is on. */
    List<Aim> aims() {
        var known = bodies.stream()
                .filter(it -> Crowd.knowsOf(user, it.combatant()))
                .toList();
        var byCatch = new LinkedHashMap<List<Combatant>, Aim>();
        for (var square : known.isEmpty() ? List.<Square>of() : candidates(known)) {
            var caught = caught(square, known);
            if (caught.stream().anyMatch(it -> !it.equals(user)) && !byCatch.containsKey(caught) && canAimAt(square)) {
                byCatch.put(caught, new Aim(square, caught, user.side()));
            }
        }
        var aims = new ArrayList<>(byCatch.values());
        aims.sort(Comparator.comparingInt(aim -> -aim.worth()));
        return aims;
    }

    /** The {@link #aims}, and then every other square that it can be aimed at. */
    List<Aim> everyAim() {
        var known = bodies.stream()
                .filter(it -> Crowd.knowsOf(user, it.combatant()))
                .toList();
        var bySquare = new LinkedHashMap<Square, Aim>();
        aims().forEach(aim -> bySquare.put(aim.square(), aim));
        for (var square : candidates(List.of())) {
            if (!bySquare.containsKey(square) && canAimAt(square)) {
                bySquare.put(square, new Aim(square, caught(square, known), user.side()));
            }
        }
        return List.copyOf(bySquare.values());
    }

    /** Those in it come nearest to the user first. */
    Aimed layAt(Square aim) {
        return new Aimed(
                caught(aim, bodies),
                space ->
                        covers(aim, shape(aim), space.squares()) && (area.range() > 0 || sight.reaches(origin, space)));
    }

    boolean needsAiming() {
        return area.shape() != Area.Shape.RADIUS && (area.shape() != Area.Shape.SPHERE || area.range() > 0);
    }

    private List<Square> candidates(List<Body> known) {
        if (!needsAiming()) {
            return List.of(origin.corner());
        }
        var squares = new ArrayList<Square>();
        known.forEach(body -> squares.addAll(body.squares()));
        int farthest = (area.range() + area.feet()) / Geometry.SQUARE_FEET + 1;
        ground.around(origin, farthest).squares().forEach(squares::add);
        return squares;
    }

    private boolean canAimAt(Square square) {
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

    private List<Combatant> caught(Square aim, List<Body> among) {
        var shape = shape(aim);
        var caught = new ArrayList<Combatant>();
        for (var body : among) {
            if (covers(aim, shape, body.squares())) {
                caught.add(body.combatant());
            }
        }
        return caught;
    }

    private boolean covers(Square aim, Predicate<Square> shape, List<Square> squares) {
        for (var square : squares) {
            if (shape.test(square) && (area.range() == 0 || sight.isClear(source(aim), square))) {
                return true;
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
        return new Space(corner, (int) Math.ceil(length));
    }

    private Predicate<Square> shape(Square aim) {
        if (!needsAiming()) {
            return square -> origin.feetTo(Space.of(square)) <= area.feet();
        }
        return switch (area.shape()) {
            case CONE, LINE -> ray(aim);
            case CUBE -> square -> cube(aim).contains(square.x(), square.y());
            case SPHERE, RADIUS ->
                square -> {
                    double east = square.x() + 0.5 - aim.x();
                    double south = square.y() + 0.5 - aim.y();
                    return east * east + south * south <= length * length;
                };
        };
    }

    /** From the edge of the user's space. A cone is as wide as it is far from there. */
    private Predicate<Square> ray(Square aim) {
        double far = origin.straightTo(Space.of(aim));
        double east = (aim.x() + 0.5 - origin.centerX()) / far;
        double south = (aim.y() + 0.5 - origin.centerY()) / far;
        double toEdge = origin.width() / 2.0 / Math.max(Math.abs(east), Math.abs(south));
        return square -> {
            double x = square.x() + 0.5 - origin.centerX();
            double y = square.y() + 0.5 - origin.centerY();
            double along = x * east + y * south - toEdge;
            double across = Math.abs(x * south - y * east);
            double wide = area.shape() == Area.Shape.CONE ? along : (double) area.width() / Geometry.SQUARE_FEET;
            return along > 0 && along <= length + SLACK && across <= wide / 2 + SLACK;
        };
    }
}
