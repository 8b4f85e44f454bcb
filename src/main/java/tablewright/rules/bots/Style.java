package tablewright.rules.bots;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tablewright.rules.estimates.Quarry;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Strike;

/** How the bots of one side go about a fight. */
public enum Style {
    FOCUS_FIRE(
            "focus-fire",
            "Focus fire",
            "Everyone attacks the enemy that is quickest to bring down for the harm it does."),
    SPREAD("spread", "Spread out", "Each attacks whoever has been hurt the least, as in a free-for-all."),
    CAUTIOUS("cautious", "Cautious", "They heal early, tend the dying at once, and Dodge when nearly down.");

    private final String key;
    private final String label;
    private final String summary;

    Style(String key, String label, String summary) {
        this.key = key;
        this.label = label;
        this.summary = summary;
    }

    public static Optional<Style> withKey(String key) {
        return Arrays.stream(values()).filter(it -> it.key.equals(key)).findFirst();
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public String summary() {
        return summary;
    }

    Combatant target(Strike strike, List<Combatant> targets) {
        return this == SPREAD ? Quarry.freshest(targets) : Quarry.ripest(strike, targets);
    }

    /** How much healing counts. */
    double care() {
        return this == CAUTIOUS ? 3 : 1;
    }
}
