package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Lists;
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
    private final Body[] bodies;
    private final Body[] known;

    private record Body(Combatant combatant, Space space, int worth) {}

    private interface Shape {
        boolean holds(int x, int y);
    }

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
        var all = Lists.map(exposed, it -> new Body(it, Space.of(it), Aim.worthOf(it, user.side())));
        this.bodies = all.toArray(new Body[0]);
        this.known = Lists.only(all, it -> Crowd.knowsOf(user, it.combatant())).toArray(new Body[0]);
    }

    /** One for each group that could be caught, best first. Where it can, an aim names a square that somebody is on. */
    List<Aim> aims() {
        var aims = distinctAims(Integer.MAX_VALUE);
        aims.sort(Comparator.comparingInt(aim -> -aim.worth()));
        return aims;
    }

    /** No more than {@code most} of the {@link #aims}, in no order of merit. */
    List<Aim> distinctAims(int most) {
        var byCatch = new LinkedHashMap<List<Combatant>, Aim>();
        var candidates = candidates();
        for (int i = 0; i < candidates.size() && byCatch.size() < most; i++) {
            var square = candidates.get(i);
            var caught = caught(square, known);
            if (catchesAnother(caught) && !byCatch.containsKey(caught) && canAimAt(square)) {
                byCatch.put(caught, new Aim(square, caught, user.side()));
            }
        }
        return new ArrayList<>(byCatch.values());
    }

    /** The first of the {@link #aims}, found without listing the others. */
    Optional<Aim> best() {
        int attainable = 0;
        for (var body : known) {
            attainable += Math.max(0, body.worth());
        }
        Aim best = null;
        int most = Integer.MIN_VALUE;
        var candidates = candidates();
        for (int i = 0; i < candidates.size() && most < attainable; i++) {
            var square = candidates.get(i);
            int worth = worth(square);
            if (worth > most && canAimAt(square)) {
                best = new Aim(square, caught(square, known), user.side());
                most = worth;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The least there is if it catches nobody but its user. */
    private int worth(Square aim) {
        var shape = shape(aim);
        boolean another = false;
        int worth = 0;
        for (var body : known) {
            if (covers(aim, shape, body.space())) {
                another |= !body.combatant().equals(user);
                worth += body.worth();
            }
        }
        return another ? worth : Integer.MIN_VALUE;
    }

    private boolean catchesAnother(List<Combatant> caught) {
        return Lists.any(caught, it -> !it.equals(user));
    }

    /** The {@link #aims}, and then every other square that it can be aimed at. */
    List<Aim> everyAim() {
        var bySquare = new LinkedHashMap<Square, Aim>();
        aims().forEach(aim -> bySquare.put(aim.square(), aim));
        for (var square : needsAiming() ? withinReach().squares() : List.of(origin.corner())) {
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
                space -> covers(aim, shape(aim), space) && (area.range() > 0 || sight.reaches(origin, space)));
    }

    boolean needsAiming() {
        return area.shape() != Area.Shape.RADIUS && (area.shape() != Area.Shape.SPHERE || area.range() > 0);
    }

    /** The squares that those it knows of are on, and then the others from which it could catch one of them. */
    private List<Square> candidates() {
        if (known.length == 0 || !needsAiming()) {
            return known.length == 0 ? List.of() : List.of(origin.corner());
        }
        var squares = new ArrayList<Square>();
        var nearThem = ground.around(known[0].space(), (int) Math.ceil(length));
        for (var body : known) {
            squares.addAll(body.space().squares());
            nearThem = nearThem.and(ground.around(body.space(), (int) Math.ceil(length)));
        }
        boolean isRay = area.shape() == Area.Shape.CONE || area.shape() == Area.Shape.LINE;
        squares.addAll((isRay ? withinReach() : withinReach().within(nearThem)).squares());
        return squares;
    }

    private Window withinReach() {
        return ground.around(origin, (area.range() + area.feet()) / Geometry.SQUARE_FEET + 1);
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

    private List<Combatant> caught(Square aim, Body[] among) {
        var shape = shape(aim);
        var caught = new ArrayList<Combatant>();
        for (var body : among) {
            if (covers(aim, shape, body.space())) {
                caught.add(body.combatant());
            }
        }
        return caught;
    }

    private boolean covers(Square aim, Shape shape, Space space) {
        var corner = space.corner();
        for (int y = corner.y(); y < corner.y() + space.width(); y++) {
            for (int x = corner.x(); x < corner.x() + space.width(); x++) {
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
        return new Space(corner, (int) Math.ceil(length));
    }

    private Shape shape(Square aim) {
        if (!needsAiming()) {
            return (x, y) -> origin.feetTo(Space.of(new Square(x, y))) <= area.feet();
        }
        return switch (area.shape()) {
            case CONE, LINE -> ray(aim);
            case CUBE -> cube(aim)::contains;
            case SPHERE, RADIUS ->
                (x, y) -> {
                    double east = x + 0.5 - aim.x();
                    double south = y + 0.5 - aim.y();
                    return east * east + south * south <= length * length;
                };
        };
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
