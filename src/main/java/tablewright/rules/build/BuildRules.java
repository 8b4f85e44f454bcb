package tablewright.rules.build;

import tablewright.rules.choices.PlainDocument;

/** Building a character in plain 5e. */
public final class BuildRules implements PlainDocument {
    @Override
    public String summary() {
        return "Building a character in plain 5e.";
    }
}
