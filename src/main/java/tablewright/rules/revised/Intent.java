package tablewright.rules.revised;

import java.util.Locale;
import tablewright.rules.fight.Worded;

/** What a combatant declares for its next turn. It fixes the kind of turn, and not the target. */
public enum Intent implements Worded {
    ACTION("action", "An action", "one attack, or another action"),
    MOVE("move", "A move", "or Disengage, Guard, Help, Hide, Stand Up"),
    BONUS_ACTION("bonus-action", "A bonus action", ""),
    DELAY("delay", "Delay", "wait for the second cycle"),
    NOTHING("nothing", "Nothing", "done for this round");

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final Words words;

    Intent(String key, String label, String hint) {
        this.words = new Words(key, label, hint);
    }

    @Override
    public Words words() {
        return words;
    }

    String spoken() {
        return this == DELAY ? "a delay" : label().toLowerCase(Locale.ROOT);
    }
}
