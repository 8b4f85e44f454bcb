package tablewright.rules.downtime;

import tablewright.rules.choices.PlainDocument;

/** Downtime in plain 5e. */
public final class DowntimeRules implements PlainDocument {
    @Override
    public String summary() {
        return "Downtime in plain 5e.";
    }
}
