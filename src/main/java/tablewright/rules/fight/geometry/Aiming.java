package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** The ways to aim one area, by whom they would catch among those that its user knows of. */
final class Aiming {
    private static final int NOBODY = Integer.MIN_VALUE;

    /** A survey adds up worth in multiples of this, and counts the others who are caught in what is left over. */
    private static final int COUNT = Integer.highestOneBit(2 * Fight.MAX_COMBATANTS);

    private final Ground ground;
    private final Template template;
    private final Combatant user;
    private final List<Combatant> known;

    /** What catching those in the area is worth to a bot; {@link #NOBODY} if it catches nobody but its user. */
    private interface Appraisal {
        int worth(int x, int y);
    }

    Aiming(Ground ground, Fight fight, Combatant user, Area area) {
        this.ground = ground;
        this.template = new Template(ground, fight, user, area);
        this.user = user;
        this.known = Lists.keeping(template.exposed(), it -> Crowd.knowsOf(user, it));
    }

    Template template() {
        return template;
    }

    /**
     * One for each group that could be caught, best first, and then every other square that it can be aimed at. Where
     * it can, a group's aim names a square that somebody is on.
     */
    List<Aim> every() {
        var aims = distinct(Integer.MAX_VALUE);
        aims.sort(Comparator.comparingInt(aim -> -aim.worth()));
        var bySquare = new LinkedHashMap<Square, Aim>();
        aims.forEach(aim -> bySquare.put(aim.square(), aim));
        for (var square : template.withinReach().squares()) {
            if (!bySquare.containsKey(square) && template.canAimAt(square)) {
                bySquare.put(square, at(square));
            }
        }
        return List.copyOf(bySquare.values());
    }

    /** One for each of no more than {@code most} groups that could be caught, in no order of merit. */
    List<Aim> distinct(int most) {
        var byCatch = new LinkedHashMap<List<Combatant>, Aim>();
        for (var part : candidates()) {
            for (int i = 0; i < part.size() && byCatch.size() < most; i++) {
                var aim = at(part.square(i));
                if (catchesAnother(aim) && !byCatch.containsKey(aim.caught())
                        && template.canAimAt(aim.square())) {
                    byCatch.put(aim.caught(), aim);
                }
            }
        }
        return new ArrayList<>(byCatch.values());
    }

    /** The first of {@link #every} aim, if it catches anybody, found without listing the others. */
    Optional<Aim> best() {
        if (known.isEmpty()) {
            return Optional.empty();
        }
        int attainable = 0;
        for (var other : known) {
            attainable += Math.max(0, Aim.worthOf(other, user.side()));
        }
        var stencil = template.stencil();
        Appraisal appraisal = stencil == null ? this::worth : survey(stencil);
        Square best = null;
        int most = NOBODY;
        for (var part : candidates()) {
            for (int y = part.north(); y < part.north() + part.height(); y++) {
                for (int x = part.west(); x < part.west() + part.width() && most < attainable; x++) {
                    int worth = appraisal.worth(x, y);
                    if (worth > most && template.canAimAt(new Square(x, y))) {
                        best = new Square(x, y);
                        most = worth;
                    }
                }
            }
        }
        return Optional.ofNullable(best).map(this::at);
    }

    private Aim at(Square square) {
        return new Aim(square, template.caught(square, known), user.side());
    }

    private int worth(int x, int y) {
        var aim = at(new Square(x, y));
        return catchesAnother(aim) ? aim.worth() : NOBODY;
    }

    private boolean catchesAnother(Aim aim) {
        return Lists.any(aim.caught(), it -> !it.equals(user));
    }

    /** Each creature adds its worth to the aims that would catch it, which is quicker than trying each aim on all. */
    private Appraisal survey(Stencil stencil) {
        var window = nearThem();
        int[] worths = new int[window.size()];
        boolean open = !ground.hasWalls();
        for (var other : known) {
            var space = Space.of(other);
            int worth = Aim.worthOf(other, user.side()) * COUNT + (other.equals(user) ? 0 : 1);
            var rows = ground.around(space, template.squaresAcross());
            for (int y = rows.north(); y < rows.north() + rows.height(); y++) {
                int first = stencil.firstAimAt(space, y);
                int end = Math.min(first + stencil.aimsAt(space, y), window.west() + window.width());
                int row = window.index(0, y);
                for (int x = Math.max(first, window.west()); x < end; x++) {
                    if (open || template.covers(new Square(x, y), space)) {
                        worths[row + x] += worth;
                    }
                }
            }
        }
        return (x, y) -> {
            int sum = window.contains(x, y) ? worths[window.index(x, y)] : 0;
            return (sum & (COUNT - 1)) == 0 ? NOBODY : Math.floorDiv(sum, COUNT);
        };
    }

    /** The squares that those it knows of are on, and then the others from which it could catch one of them. */
    private List<Window> candidates() {
        if (known.isEmpty() || !template.needsAiming()) {
            return known.isEmpty() ? List.of() : List.of(template.withinReach());
        }
        var parts = Lists.map(known, it -> Window.of(Space.of(it)));
        parts.add(template.stencil() == null ? template.withinReach() : template.withinReach().within(nearThem()));
        return parts;
    }

    private Window nearThem() {
        var all = Window.of(Space.of(known.get(0)));
        for (var other : known) {
            all = all.and(Window.of(Space.of(other)));
        }
        return all.widened(template.squaresAcross()).within(ground.whole());
    }
}
