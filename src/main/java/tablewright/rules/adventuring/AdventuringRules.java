package tablewright.rules.adventuring;

import tablewright.rules.choices.PlainDocument;

/** Checks, rests and travel in plain 5e. */
public final class AdventuringRules implements PlainDocument {
    @Override
    public String summary() {
        return "Checks, rests and travel in plain 5e.";
    }
}
