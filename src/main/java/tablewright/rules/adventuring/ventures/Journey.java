package tablewright.rules.adventuring.ventures;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.sheet.Pick;

/** Travel overland: its form, how far it goes, and what it will ask of each traveler. */
public record Journey(TerrainRules terrain, List<TravelPace> paces) implements Venture {
    public static final TravelPace NORMAL = new TravelPace.Steady("normal", "Normal", 3, "");
    public static final List<TravelPace> USUAL_PACES = List.of(
            NORMAL,
            new TravelPace.Steady("slow", "Slow", 2, "The party can move stealthily."),
            new TravelPace.Steady("fast", "Fast", 4, "Passive Perception is 5 lower."));

    private static final int MOST_HOURS = 24;
    private static final int MOST_DAYS = 30;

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
                Field.number("hours", "Hours a day", "", 1, MOST_HOURS).usually(March.HOURS_A_DAY),
                Field.number("days", "Days", "", 1, MOST_DAYS).usually(1),
                Field.choice("loads", "Loads", March.Loads.values()),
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
                : March.night(hours, fight.rules())
                        .map(it -> " Each night is a " + it.key() + " rest.")
                        .orElse(" The nights are too short for a rest.");
        long minutes = (days - 1L) * Durations.DAY + (long) hours * Durations.HOUR;
        return (miles(days * hours, given) + " in " + Durations.span(minutes) + "." + nights + " "
                        + pace(given).remark())
                .strip();
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        if (!March.walks(who)) {
            return "Cannot walk, and is carried along.";
        }
        int before = March.Marched.hours(who);
        int last = before + given.number("hours") - March.HOURS_A_DAY;
        int first = Math.max(1, before + 1 - March.HOURS_A_DAY);
        String forced = last < 1
                ? ""
                : "Forced march: " + Durations.counted(last - first + 1, "Constitution save") + ", from DC "
                        + (March.FORCED_MARCH + first) + ".";
        String load = given.choice("loads", March.Loads.class) == March.Loads.ON_MOUNTS_OR_CARTS
                ? ""
                : Hauling.of(fight.rules()).onTheMarch(who);
        String all = Stream.of(pace(given).outlook(who), forced, load)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(" "));
        return all.isEmpty() ? "No roll." : all;
    }

    @Override
    public void play(Particulars given, Outing outing) {
        int hoursADay = given.number("hours");
        int days = given.number("days");
        int gone = new March(outing, pace(given), given.choice("loads", March.Loads.class)).go(days, hoursADay);
        if (gone == 0) {
            outing.table().tell(March.RULE, "The party cannot set out.");
        } else {
            outing.table()
                    .tell(
                            March.RULE,
                            "The party covers {} in {} on the road{}.",
                            miles(gone, given),
                            Durations.counted(gone, "hour"),
                            gone < days * hoursADay ? ", and has to halt" : "");
        }
    }
}
