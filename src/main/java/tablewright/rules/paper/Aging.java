package tablewright.rules.paper;

import tablewright.rules.adventuring.Durations;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Vitals;

/** What the passing of time does to a character outside a fight. */
public final class Aging {
    private static final String RULE = "5e.time";

    private Aging() {}

    /** Ends the effects that run out, and returns vitals from which a negative time brings them back. */
    public static Vitals of(Combatant character, Vitals before, int minutes, Table table) {
        var after = before.afterMinutes(minutes);
        tellOfThoseMissing(before, after, "{}: {} runs out.", character, table);
        tellOfThoseMissing(after, before, "{}: {} is back.", character, table);
        int maximum = character.with(after).maxHitPoints();
        var held = after.withHitPoints(Math.min(after.hitPoints(), maximum));
        character.with(held);
        return held;
    }

    public static void of(Combatant character, int minutes, Table table) {
        of(character, character.vitals(), minutes, table);
    }

    /** How long an effect with this label has left, such as {@code 7 hours 50 minutes}. Empty if it does not run out. */
    public static String left(Vitals vitals, String label) {
        return vitals.timers().stream()
                .filter(it -> it.minutesLeft() > 0 && it.effect().label().equals(label))
                .map(it -> Durations.span(it.minutesLeft()))
                .findFirst()
                .orElse("");
    }

    private static void tellOfThoseMissing(Vitals from, Vitals in, String news, Combatant character, Table table) {
        for (var effect : from.lasting()) {
            if (in.lasting().contains(effect) || effect.audience() == Effect.Audience.NOBODY) continue;
            var kind = effect.audience() == Effect.Audience.DM ? Line.Kind.PRIVATE : Line.Kind.OUTCOME;
            table.tell(kind, RULE, news, character, effect.label());
        }
    }
}
