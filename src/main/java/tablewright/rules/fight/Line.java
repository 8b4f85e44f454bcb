package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/**
 * One line of a fight's log.
 *
 * @param rule the id of the rule behind it
 * @param secret whether only the DM may read it
 */
public record Line(Kind kind, String rule, String text, boolean secret) {

    public enum Kind implements Keyed {
        ROUND,
        DEED,
        ROLL,
        OUTCOME,
        /** Something that the engine does not compute, for the DM to apply now. */
        RULING,
        /** Bookkeeping that players are not told about. */
        PRIVATE
    }

    /** Players know the characters' hit points and other counts, and nobody else's. */
    public static Kind forOwnerOf(Combatant about) {
        return about.creature().character() ? Kind.OUTCOME : Kind.PRIVATE;
    }

    public static Line of(Kind kind, String rule, String template, Object... values) {
        var text = new StringBuilder();
        boolean secret = kind == Kind.RULING || kind == Kind.PRIVATE;
        int from = 0;
        for (Object value : values) {
            int slot = template.indexOf("{}", from);
            text.append(template, from, slot).append(value);
            from = slot + 2;
            secret |= value instanceof Combatant named && named.isHidden();
        }
        return new Line(
                kind, rule, text.append(template, from, template.length()).toString(), secret);
    }
}
