package tablewright.play.api;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.StandingChoice;

/**
 * How much a combatant's controller wants to be asked.
 *
 * @param bot whether a bot makes all of its decisions
 * @param standing settings by {@link StandingChoice#kind}; a kind that is left out has its default
 */
public record Habits(boolean typesDice, boolean bot, Map<String, String> standing) {
    public static final Habits USUAL = new Habits(false, false, Map.of());
    public static final Habits BOT = new Habits(false, true, Map.of());

    public Habits {
        standing = Collections.unmodifiableSortedMap(new TreeMap<>(standing));
    }

    public Habits withBot(boolean playedByBot) {
        return new Habits(typesDice, playedByBot, standing);
    }

    public String setting(StandingChoice choice, StatBlock creature) {
        return standing.getOrDefault(choice.kind(), choice.defaultFor(creature));
    }
}
