package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.StatBlock;

/**
 * A question that a person can answer once and for all ("always parry").
 *
 * @param kind the {@link Question#kind} that it answers
 * @param settings each a {@link Choice#standingKey}, or {@link #ASK} or {@link #BOT}
 */
public record StandingChoice(
        String kind, String label, List<Setting> settings, String forCharacters, String forCreatures) {
    public static final String ASK = "ask";
    public static final String BOT = "bot";

    public record Setting(String key, String label) {
        public static final Setting ASK_ME = new Setting(ASK, "Ask each time");
        public static final Setting LEAVE_TO_BOT = new Setting(BOT, "Let the bot choose");
    }

    public String defaultFor(StatBlock creature) {
        return creature.character() ? forCharacters : forCreatures;
    }
}
