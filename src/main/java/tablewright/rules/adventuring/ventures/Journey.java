package tablewright.rules.adventuring.ventures;

import java.util.ArrayList;
import tablewright.rules.dice.BadInput;
import java.util.stream.Collectors;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.content.Keyed;
import java.util.List;
import java.util.Optional;
import tablewright.rules.sheet.Pick;
import java.util.function.Predicate;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.fight.Rest;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.fight.Ruleset;
import java.util.stream.Stream;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Durations;

/** Travel overland, hour by hour. The party halts when one of its walkers cannot go on. */
public record Journey(TerrainRules terrain, List<TravelPace> paces) implements Venture {
    public static final TravelPace NORMAL = new TravelPace.Steady("normal", "Normal", 3, "");
    public static final List<TravelPace> USUAL_PACES = List.of(
            NORMAL,
            new TravelPace.Steady("slow", "Slow", 2, "The party can move stealthily."),
            new TravelPace.Steady("fast", "Fast", 4, "Passive Perception is 5 lower."));

    private static final String RULE = "5e.travel";
    private static final int HOURS_A_DAY = 8;
    private static final int FORCED_MARCH = 10;
    private static final int MOST_HOURS = 24;
    private static final int MOST_DAYS = 30;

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
    enum Loads implements Keyed {
        CARRIED,
        WELL_BALANCED,
        ON_MOUNTS_OR_CARTS
    }

    @Override
    public String key() {
        return "travel";
    }

    @Override
    public String title() {
        return "Travel";
    }

    @Override
    public String verb() {
        return "Set out";
    }

    @Override
    public Group group() {
        return Group.CAMP;
    }

    @Override
    public boolean isTheDms() {
        return true;
    }

    @Override
    public boolean isForAll() {
        return true;
    }

    @Override
    public List<Field> fields() {
        var named = paces.stream()
                .map(it -> new Pick.Value(it.key(), it.name() + ": " + it.milesAnHour() + " miles an hour"))
                .toList();
        return List.of(
                Field.choice("pace", "Pace", named),
                Field.number("hours", "Hours a day", "", 1, MOST_HOURS).usually(HOURS_A_DAY),
                Field.number("days", "Days", "", 1, MOST_DAYS).usually(1),
                Field.choice("loads", "Loads", Loads.values()),
                terrain.terrainField());
    }

    private TravelPace pace(Particulars given) {
        return paces.stream()
                .filter(it -> it.key().equals(given.text("pace")))
                .findFirst()
                .orElseThrow();
    }

    private String miles(int hours, Particulars given) {
        int cost = 1 + terrain.extraFor(given.number(Particulars.TERRAIN));
        long tenths = Math.round(10.0 * hours * pace(given).milesAnHour() / cost);
        return tenths % 10 == 0 ? Durations.counted(tenths / 10, "mile") : tenths / 10 + "." + tenths % 10 + " miles";
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        int days = given.number("days");
        int hours = given.number("hours");
        String nights = days == 1
                ? ""
                : night(hours, fight.rules())
                        .map(it -> " Each night is a " + it.key() + " rest.")
                        .orElse(" The nights are too short for a rest.");
        long minutes = (days - 1L) * Durations.DAY + (long) hours * Durations.HOUR;
        return (miles(days * hours, given) + " in " + Durations.span(minutes) + "." + nights + " "
                        + pace(given).remark())
                .strip();
    }

    private static Optional<Rest> night(int hoursMarched, Ruleset rules) {
        return Stream.of(Rest.LONG, Rest.SHORT)
                .filter(it -> RestRules.of(rules).minutes(it) <= Durations.DAY - hoursMarched * Durations.HOUR)
                .findFirst();
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        if (!walks(who)) {
            return "Cannot walk, and is carried along.";
        }
        int before = Marched.hours(who);
        int last = before + given.number("hours") - HOURS_A_DAY;
        int first = Math.max(1, before + 1 - HOURS_A_DAY);
        String forced = last < 1
                ? ""
                : "Forced march: " + Durations.counted(last - first + 1, "Constitution save") + ", from DC "
                        + (FORCED_MARCH + first) + ".";
        String load = given.choice("loads", Loads.class) == Loads.ON_MOUNTS_OR_CARTS
                ? ""
                : Hauling.of(fight.rules()).onTheMarch(who);
        String all = Stream.of(pace(given).outlook(who), forced, load)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(" "));
        return all.isEmpty() ? "No roll." : all;
    }

    /** A load is judged apart from this. */
    private static boolean walks(Combatant traveler) {
        return traveler.canAct() && traveler.speedFrom(Short.MAX_VALUE) > 0;
    }

    @Override
    public void play(Particulars given, Outing outing) {
        var walkers = outing.able().stream().filter(Journey::walks).toList();
        if (walkers.isEmpty()) {
            throw new BadInput("Nobody among " + Outing.names(outing.able()) + " can walk.");
        }
        int hoursADay = given.number("hours");
        int gone = 0;
        boolean goesOn = true;
        for (int day = 0; day < given.number("days") && goesOn; day++) {
            if (day > 0) {
                camp(hoursADay, pace(given), outing);
            }
            goesOn = all(walkers, outing, it -> setsOut(it, given, outing));
            for (int hour = 0; hour < hoursADay && goesOn; hour++) {
                outing.time().accept(Durations.HOUR);
                gone++;
                goesOn = all(walkers, outing, it -> marchesAnHour(it, given, outing));
            }
        }
        if (gone == 0) {
            outing.table().tell(RULE, "The party cannot set out.");
        } else {
            outing.table()
                    .tell(
                            RULE,
                            "The party covers {} in {} on the road{}.",
                            miles(gone, given),
                            Durations.counted(gone, "hour"),
                            gone < hoursADay * given.number("days") ? ", and has to halt" : "");
        }
    }

    /** Everyone rolls, though one has already failed. */
    private static boolean all(List<Combatant> walkers, Outing outing, Predicate<Combatant> step) {
        var stopped = new ArrayList<Combatant>();
        outing.table().together(walkers, it -> {
            if (!step.test(it)) {
                stopped.add(it);
            }
        });
        return stopped.isEmpty();
    }

    private static boolean setsOut(Combatant walker, Particulars given, Outing outing) {
        var loads = given.choice("loads", Loads.class);
        return loads == Loads.ON_MOUNTS_OR_CARTS
                || Hauling.of(outing.fight().rules())
                        .setsOut(walker, loads == Loads.WELL_BALANCED, outing.fight(), outing.table());
    }

    private boolean marchesAnHour(Combatant walker, Particulars given, Outing outing) {
        var fight = outing.fight();
        var table = outing.table();
        int hours = Marched.hours(walker) + 1;
        walker.effects().removeAll(Marched.class);
        walker.effects().add(new Marched(hours), Expiry.afterMinutes(HOURS_A_DAY * Durations.HOUR));
        pace(given).hourEnds(walker, fight, table);
        if (hours > HOURS_A_DAY && walks(walker)) {
            table.tell(RULE, "Forced march: {} has been on the road for {} hours.", walker, hours);
            Exhaustion.risk("Forced march", FORCED_MARCH + hours - HOURS_A_DAY, walker, fight, table);
        }
        boolean keepsLoad = !walks(walker)
                || given.choice("loads", Loads.class) == Loads.ON_MOUNTS_OR_CARTS
                || Hauling.of(fight.rules()).carriesOn(walker, Durations.HOUR, fight, table);
        if (!walks(walker)) {
            table.tell(RULE, "{} can go no farther.", walker);
        }
        return keepsLoad && walks(walker);
    }

    private static void camp(int hoursMarched, TravelPace pace, Outing outing) {
        var rules = outing.fight().rules();
        outing.time().accept(Durations.DAY - (long) hoursMarched * Durations.HOUR);
        night(hoursMarched, rules).ifPresent(rest -> {
            var resters = outing.fight().combatants().stream()
                    .filter(Resting::isPossible)
                    .toList();
            outing.table().together(resters, it -> {
                Resting.give(it, Respite.quiet(rest), outing.fight(), outing.table());
                pace.nightEnds(it);
            });
        });
    }
}
