package tablewright.rules.adventuring.ventures;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Ruleset;

/** A journey under way, hour by hour. The party halts when one of its walkers cannot go on. */
public record March(Outing outing, TravelPace pace, Loads loads) {
    static final String RULE = "5e.travel";
    static final int HOURS_A_DAY = 8;
    static final int FORCED_MARCH = 10;

    /** How long the bearer has been on the road today. A long rest or as long a halt begins a new day. */
    public record Marched(int hours) implements Effect {
        static int hours(Combatant traveler) {
            var marched = traveler.effects().first(Marched.class);
            return marched == null ? 0 : marched.hours;
        }

        @Override
        public String label() {
            return "On the road for " + Durations.counted(hours, "hour");
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return rest == Rest.LONG ? Optional.empty() : Optional.of(this);
        }
    }

    /** How the party's gear travels. */
    public enum Loads implements Keyed {
        CARRIED,
        WELL_BALANCED,
        ON_MOUNTS_OR_CARTS
    }

    /** The longest rest that fits after so many hours on the road. */
    static Optional<Rest> night(int hoursMarched, Ruleset rules) {
        return Stream.of(Rest.LONG, Rest.SHORT)
                .filter(it -> RestRules.of(rules).minutes(it) <= Durations.DAY - hoursMarched * Durations.HOUR)
                .findFirst();
    }

    /** A load is judged apart from this. */
    static boolean walks(Combatant traveler) {
        return traveler.canAct() && traveler.speedFrom(Short.MAX_VALUE) > 0;
    }

    /** Returns the hours that it was on the road. */
    int go(int days, int hoursADay) {
        var walkers = outing.able().stream().filter(March::walks).toList();
        if (walkers.isEmpty()) {
            throw new BadInput("Nobody among " + Outing.names(outing.able()) + " can walk.");
        }
        int gone = 0;
        boolean goesOn = true;
        for (int day = 0; day < days && goesOn; day++) {
            if (day > 0) {
                camp(hoursADay);
            }
            goesOn = all(walkers, this::setsOut);
            for (int hour = 0; hour < hoursADay && goesOn; hour++) {
                outing.time().accept(Durations.HOUR);
                gone++;
                goesOn = all(walkers, this::marchesAnHour);
            }
        }
        return gone;
    }

    /** Everyone rolls, though one has already failed. */
    private boolean all(List<Combatant> walkers, Predicate<Combatant> step) {
        var stopped = new ArrayList<Combatant>();
        outing.table().together(walkers, it -> {
            if (!step.test(it)) {
                stopped.add(it);
            }
        });
        return stopped.isEmpty();
    }

    private boolean setsOut(Combatant walker) {
        return loads == Loads.ON_MOUNTS_OR_CARTS
                || Hauling.of(outing.fight().rules())
                        .setsOut(walker, loads == Loads.WELL_BALANCED, outing.fight(), outing.table());
    }

    private boolean marchesAnHour(Combatant walker) {
        var fight = outing.fight();
        var table = outing.table();
        int hours = Marched.hours(walker) + 1;
        walker.effects().removeAll(Marched.class);
        walker.effects().add(new Marched(hours), Expiry.afterMinutes(HOURS_A_DAY * Durations.HOUR));
        pace.hourEnds(walker, fight, table);
        if (hours > HOURS_A_DAY && walks(walker)) {
            table.tell(RULE, "Forced march: {} has been on the road for {} hours.", walker, hours);
            Exhaustion.risk("Forced march", FORCED_MARCH + hours - HOURS_A_DAY, walker, fight, table);
        }
        boolean keepsLoad = !walks(walker)
                || loads == Loads.ON_MOUNTS_OR_CARTS
                || Hauling.of(fight.rules()).carriesOn(walker, Durations.HOUR, fight, table);
        if (!walks(walker)) {
            table.tell(RULE, "{} can go no farther.", walker);
        }
        return keepsLoad && walks(walker);
    }

    private void camp(int hoursMarched) {
        var fight = outing.fight();
        outing.time().accept(Durations.DAY - (long) hoursMarched * Durations.HOUR);
        night(hoursMarched, fight.rules()).ifPresent(rest -> {
            var resters =
                    fight.combatants().stream().filter(Resting::isPossible).toList();
            outing.table().together(resters, it -> {
                Resting.give(it, Respite.quiet(rest), fight, outing.table());
                pace.nightEnds(it);
            });
        });
    }
}
