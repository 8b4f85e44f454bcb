package tablewright.rules.adventuring;

import java.util.ArrayList;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import java.util.Optional;
import tablewright.rules.fight.Table;

/** An effect that runs out as the campaign's clock moves on. */
public interface Timed extends Effect {
    int HOUR = 60;
    int DAY = 24 * HOUR;

    /** What is left of it after so many minutes, if anything. */
    Optional<Effect> afterMinutes(long minutes);

    @Override
    default boolean outlastsFight() {
        return true;
    }

    /** Lets time pass for one combatant. Rests and journeys leave this to whoever moves the clock. */
    static void pass(long minutes, Combatant bearer, Table table) {
        for (var effect : bearer.effects().ofType(Timed.class)) {
            var left = effect.afterMinutes(minutes);
            if (left.isPresent()) {
                bearer.effects().replace(effect, left.get());
            } else {
                bearer.effects().remove(effect);
                if (effect.audience() == Audience.EVERYONE || effect.audience() == Audience.OWNER) {
                    table.tell("5e.time", "{}: {} ends.", bearer, effect.label());
                }
            }
        }
    }

    /** In its largest units: {@code 3 days}, {@code 1 hour 30 minutes}. */
    static String span(long minutes) {
        var parts = new ArrayList<String>();
        if (minutes > DAY) {
            parts.add(counted(minutes / DAY, "day"));
        }
        long hours = (minutes > DAY ? minutes % DAY : minutes) / HOUR;
        if (hours > 0) {
            parts.add(counted(hours, "hour"));
        }
        if (parts.isEmpty() || (minutes < DAY && minutes % HOUR > 0)) {
            parts.add(counted(minutes % HOUR, "minute"));
        }
        return String.join(" ", parts);
    }

    /** {@code 1 day}, {@code 2 days}. */
    static String counted(long count, String unit) {
        return count + " " + unit + (count == 1 ? "" : "s");
    }
}
