package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.geometry.Mover;
import tablewright.rules.fight.geometry.Overlay;
import tablewright.rules.fight.geometry.Route;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.Walking;
import tablewright.rules.sheet.Strike;

/** Every square that a move on the map can end on. Bots go toward an enemy without listing them. */
public record MoveQuestion(Trip trip, Walking walking) implements Question<MoveQuestion.Destination> {

    /** With no route, it stays where it is. */
    public record Destination(@Nullable Route route, Supplier<String> warning) implements Choice {
        private static final Destination STAY = new Destination(null, () -> "");

        @Override
        public String key() {
            return route == null ? "stay" : route.space().corner().label();
        }

        @Override
        public String label() {
            return route == null ? "Stay here" : route.feet() + " ft. to " + key();
        }

        @Override
        public String hint() {
            return warning.get();
        }

        @Override
        public @Nullable Square square() {
            return route == null ? null : route.space().corner();
        }
    }

    @Override
    public String kind() {
        return "destination";
    }

    @Override
    public String prompt() {
        return trip.label() + " where? " + trip.hint();
    }

    @Override
    public List<Destination> options() {
        var mover = trip.mover();
        return Stream.concat(
                        walking.routes(trip.fight(), mover).map(it -> new Destination(it, () -> warning(it, mover))),
                        Stream.of(Destination.STAY))
                .toList();
    }

    @Override
    public Destination favored() {
        var intended = trip.intended();
        return intended != null ? at(intended) : along(Advance.onEnemies(trip).flatMap(Advance::now));
    }

    /** The option that brings this target within this strike's reach, or as near to that as it can. */
    public Destination toward(Strike strike, Combatant target) {
        return along(new Advance(trip, walking, strike, List.of(target)).now());
    }

    private Destination along(Optional<Route> route) {
        return route.map(this::at).orElse(Destination.STAY);
    }

    private Destination at(Route route) {
        return new Destination(route, () -> warning(route, trip.mover()));
    }

    private String warning(Route route, Mover mover) {
        var stages = route.stages();
        var provoked = new LinkedHashSet<String>();
        for (var threat : mover.threats()) {
            var enemy = Space.of(threat.enemy());
            for (int i = 1; i < stages.size(); i++) {
                var from = stages.get(i - 1).space();
                if (OpportunityAttacks.leavesReach(
                                enemy, threat.reach(), from, stages.get(i).space())
                        && walking.sees(enemy, from)) {
                    provoked.add(threat.enemy().name());
                }
            }
        }
        var warnings = new ArrayList<String>();
        if (!provoked.isEmpty()) {
            warnings.add("provokes " + String.join(", ", provoked));
        }
        Overlay.metOn(route, mover.combatant()).forEach(it -> warnings.add("through the " + it));
        if (route.space().width()
                < Space.of(trip.steed(), route.space().corner()).width()) {
            warnings.add("squeezing");
        }
        return String.join("; ", warnings);
    }
}
