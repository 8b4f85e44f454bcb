package tablewright.rules.revised;

import java.util.Locale;
import tablewright.rules.fight.Choice;

/** What a combatant declares for its next turn. It fixes the kind of turn, and not the target. */
public enum Intent implements Choice {
    ACTION("action", "An action", "one attack, or another action"),
    MOVE("move", "A move", "or Disengage, Guard, Help, Hide, Stand Up"),
    BONUS_ACTION("bonus-action", "A bonus action", ""),
    DELAY("delay", "Delay", "wait for the second cycle"),
    NOTHING("nothing", "Nothing", "done for this round");

    private final String key;
    private final String label;
    private final String hint;

    Intent(String key, String label, String hint) {
        this.key = key;
        this.label = label;
        this.hint = hint;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String hint() {
        return hint;
    }

    String spoken() {
        return this == DELAY ? "a delay" : label.toLowerCase(Locale.ROOT);
    }
}
