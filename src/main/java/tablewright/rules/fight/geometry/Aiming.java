package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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

    /** The squares that those it knows of are on, and then the others from which it could catch one of them. */
    private final List<Window> candidates;

    private final Window nearThem;

    /** What catching those in the area is worth to a bot; {@link #NOBODY} if it catches nobody but its user. */
    private interface Appraisal {
        int worth(int x, int y);
    }

    Aiming(Ground ground, Fight fight, Combatant user, Area area) {
        this.ground = ground;
        this.template = new Template(ground, fight, user, area);
        this.user = user;
        this.known = Lists.keeping(template.exposed(), it -> Crowd.knowsOf(user, it));
        this.candidates = Lists.map(known, it -> Window.of(Space.of(it)));
        this.nearThem =
                Window.around(candidates).widened(template.squaresAcross()).within(ground.whole());
        var reach = template.withinReach();
        if (!template.needsAiming()) {
            candidates.clear();
        }
        if (!known.isEmpty()) {
            candidates.add(template.stencil() == null ? reach : reach.within(nearThem));
        }
    }

    Template template() {
        return template;
    }

    /**
     * One for each group that could be caught, best first, and then every other square that it can be aimed at. Where
     * it can, a group's aim names a square that somebody is on.
     */
    List<Aim> every() {
        var byCatch = new LinkedHashMap<List<Combatant>, Aim>();
        offerEach(aim -> {
            byCatch.computeIfAbsent(aim.caught(), it -> template.canAimAt(aim.square()) ? aim : null);
            return true;
        });
        var aims = new ArrayList<>(byCatch.values());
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

    /** Aims at the first two groups that could be caught, or at the only one, or none. */
    List<Aim> firstTwo() {
        var aims = new ArrayList<Aim>(2);
        offerEach(aim -> {
            if ((aims.isEmpty() || !aims.get(0).caught().equals(aim.caught())) && template.canAimAt(aim.square())) {
                aims.add(aim);
            }
            return aims.size() < 2;
        });
        return aims;
    }

    /** Offers the candidates that catch somebody, for as long as more are wanted. */
    private void offerEach(Predicate<Aim> wantsMore) {
        for (var part : candidates) {
            for (int i = 0; i < part.size(); i++) {
                var aim = at(part.square(i));
                if (catchesAnother(aim) && !wantsMore.test(aim)) {
                    return;
                }
            }
        }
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
        Appraisal appraisal = stencil == null || ground.hasWalls() ? this::worth : survey(stencil);
        Square best = null;
        int most = NOBODY;
        for (var part : candidates) {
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

    /** With no walls, each creature adds its worth to the aims that would catch it, which spares trying each on all. */
    private Appraisal survey(Stencil stencil) {
        int[] sums = new int[nearThem.size() + 1];
        for (int i = 0; i < known.size(); i++) {
            var other = known.get(i);
            int amount = Aim.worthOf(other, user.side()) * COUNT + (other.equals(user) ? 0 : 1);
            stencil.noteAimsAt(Space.of(other), amount, nearThem, sums);
        }
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        return (x, y) -> {
            int sum = nearThem.contains(x, y) ? sums[nearThem.index(x, y)] : 0;
            return (sum & (COUNT - 1)) == 0 ? NOBODY : (sum & -COUNT) / COUNT;
        };
    }
}
