package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.StatBlock;

/**
 * A question that a person can answer once and for all ("always parry").
 *
 * @param kind the {@link Question#kind} that it answers
 * @param settings each a {@link Choice#standingKey}, or {@link #ASK} or {@link #BOT}
 * @param whenAttacked whether it comes up during an enemy's attack, and so is among "Decide my defenses for me"
 */
public record StandingChoice(
        String kind,
        String label,
        List<Setting> settings,
        String forCharacters,
        String forCreatures,
        boolean whenAttacked) {
    public static final String ASK = "ask";
    public static final String BOT = "bot";

    public record Setting(String key, String label) {
        public static final Setting ASK_ME = new Setting(ASK, "Ask each time");
        public static final Setting LEAVE_TO_BOT = new Setting(BOT, "Let the bot choose");
    }

    public StandingChoice(
            String kind, String label, List<Setting> settings, String forCharacters, String forCreatures) {
        this(kind, label, settings, forCharacters, forCreatures, false);
    }

    /** For something that can be declined with the option {@code no}. Characters are asked. */
    public static StandingChoice optional(String kind, String label, String forCreatures) {
        var settings = List.of(Setting.ASK_ME, Setting.LEAVE_TO_BOT, new Setting("no", "Never"));
        return new StandingChoice(kind, label, settings, ASK, forCreatures);
    }

    public StandingChoice askedWhenAttacked() {
        return new StandingChoice(kind, label, settings, forCharacters, forCreatures, true);
    }

    /** The setting for somebody who wants no question: the bot's, or else the first that answers. */
    public String unasked() {
        var keys = settings.stream()
                .map(Setting::key)
                .filter(it -> !it.equals(ASK))
                .toList();
        return keys.contains(BOT) ? BOT : keys.get(0);
    }

    public String defaultFor(StatBlock creature) {
        return creature.character() ? forCharacters : forCreatures;
    }
}
