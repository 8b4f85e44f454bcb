package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** A map of 5-foot squares, on which a diagonal counts as 5 feet. */
public final class SquareGrid implements Geometry {
    private final Ground ground;
    private final Sight sight;
    private final Slides slides;
    private final Placement placement;
    private final Walking walking;

    public SquareGrid(BattleMap map) {
        this(Ground.of(map));
    }

    /** An open field around the square (0, 0), too wide for its edges to matter. */
    public SquareGrid(Set<Square> walls) {
        this(Ground.openField(walls));
    }

    private SquareGrid(Ground ground) {
        this.ground = ground;
        this.sight = new Sight(ground);
        this.slides = new Slides(ground);
        this.placement = new Placement(ground);
        this.walking = new Walking(ground);
    }

    @Override
    public Geometry walledAt(List<Square> squares) {
        return squares.isEmpty() ? this : new SquareGrid(ground.walledAt(squares));
    }

    public Walking walking() {
        return walking;
    }

    /** Whoever is not on the map yet is out of everybody's range. */
    @Override
    public int distance(Combatant from, Combatant to, boolean forRangedAttack) {
        return from.square() == null || to.square() == null
                ? Integer.MAX_VALUE
                : Space.of(from).feetTo(Space.of(to));
    }

    @Override
    public List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates) {
        return inRange(attacker, farthest(strike), candidates);
    }

    private static int farthest(Strike strike) {
        var range = strike.attack().range();
        return strike.isRanged() && range != null
                ? range.maximum()
                : strike.attack().reach();
    }

    @Override
    public List<Combatant> within(Fight fight, Combatant center, int feet) {
        return inRange(center, feet, Crowd.others(fight, center));
    }

    @Override
    public boolean isWithin(Combatant center, Combatant other, int feet) {
        return !other.equals(center) && other.isAlive() && isInRange(center, other, feet);
    }

    @Override
    public List<Combatant> inRange(Combatant user, int feet, List<Combatant> candidates) {
        List<Combatant> found = List.of();
        for (int i = 0; i < candidates.size(); i++) {
            if (isInRange(user, candidates.get(i), feet)) {
                found = found.isEmpty() ? new ArrayList<>(candidates.size() - i) : found;
                found.add(candidates.get(i));
            }
        }
        return found;
    }

    private boolean isInRange(Combatant user, Combatant other, int feet) {
        return user.square() != null
                && other.square() != null
                && Space.of(user).feetTo(Space.of(other)) <= feet
                && isExposed(user, other);
    }

    private boolean isExposed(Combatant from, Combatant target) {
        return Cover.fromEffects(from, target) != Cover.TOTAL && sight.reaches(Space.of(from), Space.of(target));
    }

    @Override
    public List<Combatant> between(Fight fight, Combatant from, Combatant to) {
        return Sight.creaturesBetween(fight, from, to);
    }

    @Override
    public Cover cover(Fight fight, Combatant from, Combatant target) {
        var given = Cover.fromEffects(from, target);
        return from.square() == null || target.square() == null
                ? given
                : given.orBetter(sight.cover(fight, from, target));
    }

    @Override
    public Aimed aimed(Fight fight, Combatant user, String name, Area area, Table table) {
        return new AimQuestion(name, area, new Aiming(ground, fight, user, area), /* stays= */ false).ask(user, table);
    }

    @Override
    public Aimed placed(Fight fight, Combatant user, String name, Area area, Table table) {
        return new AimQuestion(name, area, new Aiming(ground, fight, user, area), /* stays= */ true).ask(user, table);
    }

    @Override
    public List<Square> squaresWithin(Combatant center, int feet, boolean inSight) {
        var space = Space.of(center);
        var squares = ground.around(space, feet / SQUARE_FEET).squares();
        return !ground.hasWalls()
                ? squares
                : Lists.only(
                        squares,
                        it -> !ground.isWall(it.x(), it.y()) && (!inSight || sight.reaches(space, Space.of(it))));
    }

    @Override
    public List<Combatant> wouldCatch(Fight fight, Combatant user, Area area) {
        return new Aiming(ground, fight, user, area).best().map(Aim::caught).orElse(List.of());
    }

    @Override
    public List<Bearing> clearPaths(Fight fight, Combatant mover, int feet) {
        var inView = Crowd.inTheWayOf(fight, mover);
        inView.removeIf(Combatant::isHidden);
        return slides.clearWays(Space.of(mover), feet / SQUARE_FEET, inView);
    }

    @Override
    public int force(Fight fight, Combatant moved, Bearing way, int feet) {
        return slides.force(fight, moved, way, feet);
    }

    @Override
    public List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet, int most) {
        return Crowd.isCarried(mover) ? List.of() : slides.sidesteps(fight, mover, feet, most);
    }

    @Override
    public int sidestep(Fight fight, Combatant mover, Bearing way, int feet) {
        var from = Space.of(mover);
        int gone = slides.slide(fight, mover, way, feet);
        mover.budget().spendFeet(slides.cost(mover, from, way, gone));
        return gone;
    }

    @Override
    public int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow) {
        var away = toward(pusher, pushed).rounded();
        int gone = slides.force(fight, pushed, away, feet);
        if (follow) {
            slides.slide(fight, pusher, away, gone);
        }
        return gone;
    }

    @Override
    public int pull(Fight fight, Combatant puller, Combatant pulled, int feet) {
        int gone = 0;
        while (gone + SQUARE_FEET <= feet
                && distance(puller, pulled, false) > SQUARE_FEET
                && slides.force(fight, pulled, toward(pulled, puller).rounded(), SQUARE_FEET) > 0) {
            gone += SQUARE_FEET;
        }
        return gone;
    }

    @Override
    public void place(Fight fight, Combatant chooser, Combatant moved, int feet, Table table) {
        new Landing(placement, fight, moved, Space.of(chooser), feet)
                .ask(chooser, "Where does " + moved + " end up?", table);
        Crowd.jolt(fight, moved);
    }

    @Override
    public void teleport(Fight fight, Combatant mover, int feet, Table table) {
        new Landing(placement, fight, mover, Space.of(mover), feet).askNearEnemies("Teleport where?", table);
    }

    @Override
    public void board(Fight fight, Combatant carried, Combatant carrier) {
        Crowd.fitInto(fight, carried, Space.of(carried, Space.of(carrier).corner()));
    }

    @Override
    public void alight(Fight fight, Combatant carried, Combatant carrier, Table table) {
        new Landing(placement, fight, carried, Space.of(carrier), SQUARE_FEET)
                .ask(carried, "Where does " + carried + " land?", table);
    }

    @Override
    public void refit(Fight fight, Combatant grown) {
        placement.refit(fight, grown);
    }

    @Override
    public void placeByHand(Fight fight, Combatant moved, Square square) {
        placement.byHand(fight, moved, square);
    }

    @Override
    public void deploy(Fight fight) {
        placement.deploy(fight);
    }

    @Override
    public List<Square> squaresBeside(Combatant combatant) {
        var space = Space.of(combatant);
        return ground.around(space, 1).squares().stream()
                .filter(it -> space.squaresTo(Space.of(it)) == 1 && ground.fits(Space.of(it)))
                .toList();
    }

    @Override
    public Square flight(Combatant from, Bearing bearing, int squares) {
        var space = Space.of(from);
        var way = bearing.rounded();
        var edge = space.nearestTo(space.corner().toward(way, space.width()));
        return edge.toward(way, slides.clearSquares(Space.of(edge), way, squares, List.of()));
    }

    @Override
    public boolean canTouch(Combatant combatant, @Nullable Square square) {
        return square == null || Space.of(combatant).squaresTo(Space.of(square)) <= 1;
    }

    @Override
    public List<Bearing> facings() {
        return Bearing.COMPASS;
    }

    /** From center to center, in half squares. */
    @Override
    public Bearing toward(Combatant from, Combatant other) {
        var here = Space.of(from);
        var there = Space.of(other);
        int wider = there.width() - here.width();
        int east = 2 * (there.x() - here.x()) + wider;
        int south = 2 * (there.y() - here.y()) + wider;
        return new Bearing(other.id(), "the direction of " + other, east, south);
    }

    @Override
    public boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table) {
        return facing.embraces(toward(from, other));
    }
}
