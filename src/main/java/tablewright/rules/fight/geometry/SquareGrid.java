package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** A map of 5-foot squares, on which a diagonal counts as 5 feet. */
public final class SquareGrid implements Geometry {
    private static final List<Bearing> COMPASS = List.of(
            new Bearing("n", "north", 0, -1),
            new Bearing("ne", "northeast", 1, -1),
            new Bearing("e", "east", 1, 0),
            new Bearing("se", "southeast", 1, 1),
            new Bearing("s", "south", 0, 1),
            new Bearing("sw", "southwest", -1, 1),
            new Bearing("w", "west", -1, 0),
            new Bearing("nw", "northwest", -1, -1));

    private final Ground ground;
    private final Sight sight;
    private final Placement placement;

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
        this.placement = new Placement(ground);
    }

    @Override
    public int distance(Combatant from, Combatant to, boolean forRangedAttack) {
        return Space.of(from).squaresTo(Space.of(to)) * SQUARE_FEET;
    }

    @Override
    public List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates) {
        return candidates.stream()
                .filter(it -> strike.reaches(distance(attacker, it, strike.isRanged())) && isExposed(attacker, it))
                .toList();
    }

    @Override
    public List<Bearing> clearPaths(Fight fight, Combatant mover, int feet) {
        return COMPASS.stream()
                .filter(bearing -> clearFeet(fight, mover, bearing, feet) == feet)
                .toList();
    }

    private int clearFeet(Fight fight, Combatant mover, Bearing bearing, int feet) {
        var start = Space.of(mover);
        int squares = 0;
        while (squares < feet / SQUARE_FEET
                && isFree(fight, mover, new Space(start.corner().toward(bearing, squares + 1), start.width()))) {
            squares++;
        }
        return squares * SQUARE_FEET;
    }

    private boolean isFree(Fight fight, Combatant mover, Space space) {
        return ground.fits(space) && Crowd.isFree(space, Crowd.inTheWayOf(fight, mover));
    }

    @Override
    public void move(Combatant mover, Bearing bearing, int feet) {
        mover.placeAt(Space.of(mover).corner().toward(bearing, feet / SQUARE_FEET));
    }

    @Override
    public int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow) {
        var away = COMPASS.stream()
                .max(Comparator.comparingDouble(it -> cosine(it, toward(pusher, pushed))))
                .orElseThrow();
        int gone = clearFeet(fight, pushed, away, feet);
        move(pushed, away, gone);
        Crowd.jolt(fight, pushed);
        if (follow) {
            move(pusher, away, clearFeet(fight, pusher, away, gone));
        }
        return gone;
    }

    @Override
    public List<Square> squaresBeside(Combatant combatant) {
        var space = Space.of(combatant);
        var beside = new ArrayList<Square>();
        for (int y = -1; y <= space.width(); y++) {
            for (int x = -1; x <= space.width(); x++) {
                var square = new Square(space.corner().x() + x, space.corner().y() + y);
                if (space.squaresTo(Space.of(square)) == 1 && ground.fits(Space.of(square))) {
                    beside.add(square);
                }
            }
        }
        return beside;
    }

    @Override
    public boolean canTouch(Combatant combatant, @Nullable Square square) {
        return square == null || Space.of(combatant).squaresTo(Space.of(square)) <= 1;
    }

    @Override
    public List<Bearing> facings() {
        return COMPASS;
    }

    /** From center to center, in half squares. */
    @Override
    public Bearing toward(Combatant from, Combatant other) {
        var here = Space.of(from);
        var there = Space.of(other);
        int wider = there.width() - here.width();
        int east = 2 * (there.corner().x() - here.corner().x()) + wider;
        int south = 2 * (there.corner().y() - here.corner().y()) + wider;
        return new Bearing(other.id(), "the direction of " + other, east, south);
    }

    /** In whole numbers, so that the edge of the arc is exactly inside it. */
    @Override
    public boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table) {
        var actual = toward(from, other);
        long along = dot(facing, actual);
        return along > 0 && 2 * along * along >= dot(facing, facing) * dot(actual, actual);
    }

    private static double cosine(Bearing one, Bearing other) {
        return dot(one, other) / Math.sqrt((double) dot(one, one) * dot(other, other));
    }

    private static long dot(Bearing one, Bearing other) {
        return (long) one.east() * other.east() + (long) one.south() * other.south();
    }

    @Override
    public List<Combatant> aim(Fight fight, Combatant user, String name, Area area, Table table) {
        var template = new Template(ground, fight, user, area);
        if (!template.needsAiming()) {
            return template.caught(Space.of(user).corner());
        }
        var aims = template.aims();
        return aims.isEmpty()
                ? List.of()
                : template.caught(table.pick(user, "aim", name + ": where does the " + area + " go?", aims)
                        .square());
    }

    @Override
    public List<Combatant> wouldCatch(Fight fight, Combatant user, Area area) {
        var aims = new Template(ground, fight, user, area).aims();
        return aims.isEmpty() ? List.of() : aims.get(0).caught();
    }

    @Override
    public List<Combatant> within(Fight fight, Combatant center, int feet) {
        return inRange(center, feet, Crowd.others(fight, center));
    }

    @Override
    public boolean isWithin(Combatant center, Combatant other, int feet) {
        return !other.equals(center) && Crowd.isPresent(other) && isInRange(center, other, feet);
    }

    @Override
    public List<Combatant> inRange(Combatant user, int feet, List<Combatant> candidates) {
        return candidates.stream().filter(it -> isInRange(user, it, feet)).toList();
    }

    private boolean isInRange(Combatant user, Combatant other, int feet) {
        return user.square() != null
                && other.square() != null
                && distance(user, other, false) <= feet
                && isExposed(user, other);
    }

    private boolean isExposed(Combatant from, Combatant target) {
        return Cover.fromEffects(from, target) != Cover.TOTAL && sight.reaches(Space.of(from), Space.of(target));
    }

    @Override
    public List<Combatant> between(Fight fight, Combatant from, Combatant to) {
        var found = new ArrayList<Combatant>();
        var line = Sight.between(Space.of(from), Space.of(to));
        var others = line.isEmpty() ? List.<Combatant>of() : Crowd.inTheWayOf(fight, from);
        for (var square : line) {
            for (var other : others) {
                if (!other.isHidden() && Space.of(other).contains(square.x(), square.y()) && !found.contains(other)) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    @Override
    public Cover cover(Fight fight, Combatant from, Combatant target) {
        var here = Space.of(from);
        var there = Space.of(target);
        boolean screened = between(fight, from, target).stream().anyMatch(it -> screens(it, target));
        return Cover.fromEffects(from, target)
                .orBetter(sight.pastWalls(here, there))
                .orBetter(sight.pastObstacles(here, there))
                .orBetter(screened ? Cover.HALF : Cover.NONE);
    }

    /** It must hide half of the target: so it is on its feet, and at most one size smaller. */
    private static boolean screens(Combatant screen, Combatant target) {
        return screen.isStanding()
                && !screen.has(Condition.PRONE)
                && screen.creature().size().stepsAboveMedium() + 1
                        >= target.creature().size().stepsAboveMedium();
    }

    @Override
    public int pull(Fight fight, Combatant puller, Combatant pulled, int feet) {
        int gone = 0;
        while (gone + SQUARE_FEET <= feet && distance(puller, pulled, false) > SQUARE_FEET) {
            var way = COMPASS.stream()
                    .max(Comparator.comparingDouble(it -> cosine(it, toward(pulled, puller))))
                    .orElseThrow();
            if (clearFeet(fight, pulled, way, SQUARE_FEET) == 0) {
                break;
            }
            Crowd.put(fight, pulled, Space.of(pulled).corner().toward(way, 1));
            Crowd.jolt(fight, pulled);
            gone += SQUARE_FEET;
        }
        return gone;
    }

    @Override
    public void place(Fight fight, Combatant chooser, Combatant moved, int feet, Table table) {
        var free = placement.freeAround(Space.of(chooser), feet, Space.of(moved), Crowd.seenInTheWayOf(fight, moved));
        land(fight, chooser, moved, free, "Where does " + moved + " end up?", table);
        Crowd.jolt(fight, moved);
    }

    @Override
    public void teleport(Fight fight, Combatant mover, int feet, Table table) {
        var here = Space.of(mover);
        var enemies = fight.targets(mover.side().opposite()).stream()
                .filter(Combatant::isStanding)
                .map(Space::of)
                .toList();
        var free = placement.freeAround(here, feet, here, Crowd.seenInTheWayOf(fight, mover)).stream()
                .sorted(Comparator.comparingInt(it ->
                        enemies.stream().mapToInt(here.at(it)::squaresTo).min().orElse(0)))
                .toList();
        land(fight, mover, mover, free, "Teleport where?", table);
    }

    /** If a hidden creature turns out to be there, it lands beside it. */
    private void land(Fight fight, Combatant chooser, Combatant moved, List<Square> free, String prompt, Table table) {
        var from = Space.of(chooser);
        var spots = free.stream()
                .map(it -> new Spot(it, from.feetTo(Space.of(moved, it)) + " ft."))
                .toList();
        var wanted = spots.isEmpty()
                ? from.corner()
                : table.pick(chooser, "square", prompt, spots).square();
        placement
                .nearestFree(moved, wanted, Crowd.inTheWayOf(fight, moved))
                .ifPresent(it -> Crowd.put(fight, moved, it));
    }

    @Override
    public void placeByHand(Fight fight, Combatant moved, Square square) {
        var token = fight.combatants().stream()
                .filter(it -> Crowd.carries(it, moved))
                .findFirst()
                .orElse(moved);
        placement
                .obstruction(Space.of(token, square), Crowd.inTheWayOf(fight, token))
                .ifPresent(why -> {
                    throw new BadInput(token + " cannot stand at " + square.label() + ": " + why + ".");
                });
        Crowd.put(fight, token, square);
    }

    @Override
    public void deploy(Fight fight) {
        placement.deploy(fight);
    }
}
