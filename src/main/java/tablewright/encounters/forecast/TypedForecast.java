package tablewright.encounters.forecast;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.Sides;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.bots.Style;
import tablewright.rules.bots.Styles;

/**
 * What a forecast is asked about, as JSON or in a page's query. Each call reads the fields that it needs.
 *
 * @param encounter a prepared encounter's id, in place of {@code party} and {@code foes}
 * @param fresh whether the characters are unhurt and have spent nothing, and not as they are now
 * @param fight the number of the fight whose log is wanted
 */
public record TypedForecast(
        @Nullable List<Sides.@Nullable Joiner> party,
        @Nullable List<Sides.@Nullable Joiner> foes,
        @Nullable Long encounter,
        @Nullable String fights,
        @Nullable Long seed,
        boolean fresh,
        @Nullable String partyStyle,
        @Nullable String foeStyle,
        @Nullable String fight,
        @Nullable String risk,
        @Nullable String percent,
        @Nullable List<@Nullable String> ruleSets,
        @Nullable List<@Nullable Stop> day) {
    static final int MOST_FIGHTS = 1_000_000;
    private static final int USUAL_FIGHTS = 10_000;

    /** One encounter of a day. {@code rest} follows it: {@code short}, {@code long} or nothing. */
    public record Stop(@Nullable Long encounter, @Nullable String rest) {}

    static TypedForecast from(MultivaluedMap<String, String> query) {
        var stops = query.getOrDefault("stop", List.of());
        var rests = query.getOrDefault("rest", List.of());
        var day = new ArrayList<@Nullable Stop>();
        for (int i = 0; i < stops.size() && !stops.get(i).isEmpty(); i++) {
            day.add(new Stop(id(stops.get(i)), i < rests.size() ? rests.get(i) : null));
        }
        return new TypedForecast(
                null,
                null,
                id(query.getFirst("encounter")),
                query.getFirst("fights"),
                null,
                Boolean.parseBoolean(query.getFirst("fresh")),
                query.getFirst("partyStyle"),
                // Foes who all go for the wizard are a worst case, which a DM can ask for.
                Objects.requireNonNullElse(query.getFirst("foeStyle"), Style.SPREAD.key()),
                query.getFirst("fight"),
                query.getFirst("risk"),
                query.getFirst("percent"),
                new ArrayList<>(query.getOrDefault("ruleSet", List.of())),
                day);
    }

    private static @Nullable Long id(@Nullable String typed) {
        var id = Fields.optionalWholeNumber("The encounter", typed, 1, Integer.MAX_VALUE);
        return id.isPresent() ? Long.valueOf(id.getAsInt()) : null;
    }

    long encounterId() {
        if (encounter == null) throw Refusal.badInput("Give the id of a prepared encounter.");
        return encounter;
    }

    int plays() {
        return Fields.optionalWholeNumber("The number of fights", fights, 1, MOST_FIGHTS)
                .orElse(USUAL_FIGHTS);
    }

    /** The same unless another is asked for, so that a forecast does not change when it is looked at again. */
    long dice() {
        return seed == null ? 1 : seed;
    }

    public Styles styles() {
        return new Styles(style(partyStyle, Styles.USUAL.party()), style(foeStyle, Styles.USUAL.foes()));
    }

    private static Style style(@Nullable String typed, Style usual) {
        String key = Fields.optionalText("The style", typed, 40);
        if (key.isEmpty()) return usual;
        return Style.withKey(key.toLowerCase(Locale.ROOT).replace(' ', '-'))
                .orElseThrow(() -> Refusal.badInput("\"" + key + "\" is not a known style. Use one of: "
                        + Stream.of(Style.values()).map(Style::key).collect(Collectors.joining(", ")) + "."));
    }

    /** For a link to another page about the same encounter, played in the same way. */
    public String query() {
        return (encounter == null ? "" : "encounter=" + encounter + "&") + "fresh=" + fresh + "&partyStyle="
                + styles().party().key() + "&foeStyle=" + styles().foes().key();
    }
}
