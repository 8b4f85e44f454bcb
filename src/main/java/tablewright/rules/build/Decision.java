package tablewright.rules.build;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.rules.build.content.ChoiceKind;

/**
 * A choice that a character has, and how it stands.
 *
 * @param source where it comes from, such as {@code Fighter 4}
 * @param gainedAt the character level that brought it; 0 for a race or background
 * @param options empty for free text
 * @param picked what counts: the legal answers, and then the defaults
 * @param settled whether the answers leave nothing to a default
 */
public record Decision(
        String id,
        ChoiceKind kind,
        String label,
        String source,
        int gainedAt,
        int count,
        List<Offer> options,
        List<String> picked,
        boolean settled) {

    /**
     * One thing that can be chosen.
     *
     * @param group a heading, or empty
     * @param forbidden the rule that forbids it, or empty
     * @param waivable whether the DM could allow it all the same
     */
    public record Offer(String key, String label, String group, String text, String forbidden, boolean waivable) {
        static Offer of(String key, String label) {
            return new Offer(key, label, "", "", "", true);
        }

        Offer in(String heading) {
            return new Offer(key, label, heading, text, forbidden, waivable);
        }

        Offer forbiddenBy(String rule) {
            return new Offer(key, label, group, text, rule, true);
        }

        Offer pointless(String why) {
            return new Offer(key, label, group, text, why, false);
        }

        public boolean isLegal() {
            return forbidden.isEmpty();
        }
    }

    /** What {@link Build#allowed} holds once the DM has allowed this option. */
    public static String waiver(String id, String option) {
        return id + "=" + option;
    }

    public Optional<Offer> offer(String key) {
        return options.stream().filter(it -> it.key().equals(key)).findFirst();
    }

    /** Whether a default stands in for it. Starting equipment is never owed. */
    boolean isOwed() {
        return !settled && kind != ChoiceKind.GEAR;
    }

    /** Whether one ability can take both points. */
    public boolean doubles() {
        return id.endsWith(Walk.POINTS);
    }

    public String pickedText() {
        return textOf(picked);
    }

    public String textOf(List<String> keys) {
        return keys.stream()
                .map(key -> offer(key).map(Offer::label).orElse(key))
                .collect(Collectors.joining(", "));
    }

    /** Such as {@code Fighter 1: Skills (choose 2)}. */
    public String summary() {
        return (source.equals(Origin.HOUSE_RULES) ? "" : source + ": ")
                + label
                + (count > 1 && !doubles() ? " (choose " + count + ")" : "");
    }
}
