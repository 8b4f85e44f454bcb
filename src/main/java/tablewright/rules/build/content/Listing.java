package tablewright.rules.build.content;

import java.util.List;
import java.util.function.Function;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Keyed;

/**
 * One entry of the content, and the rules under which it counts.
 *
 * @param under add-on keys and {@code topic=option} choices, all of which must be in force
 * @param sample as a bearer of level 20 has it
 */
public record Listing(List<String> under, Mode mode, Talent sample, Function<Stature, Talent> scaled) {

    /** What it does to an earlier entry with the same key. */
    public enum Mode implements Keyed {
        REPLACES,
        ADDS,
        REMOVES
    }

    public static Listing of(List<String> under, Mode mode, Function<Stature, Talent> scaled) {
        return new Listing(under, mode, scaled.apply(Stature.SAMPLE), scaled);
    }

    public static Listing of(Talent fixed) {
        return of(List.of(), Mode.REPLACES, bearer -> fixed);
    }

    public static boolean inForce(List<String> under, RuleChoices rules) {
        return under.stream()
                .map(it -> it.split("=", 2))
                .allMatch(it -> it.length == 1
                        ? rules.addOns().contains(it[0])
                        : rules.options().getOrDefault(it[0], RuleChoices.PLAIN).equals(it[1]));
    }

    public Listing plus(Listing more) {
        return of(under, mode, bearer -> scaled.apply(bearer).plus(more.scaled.apply(bearer)));
    }
}
