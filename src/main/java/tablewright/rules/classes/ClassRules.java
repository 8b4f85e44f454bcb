package tablewright.rules.classes;

import tablewright.rules.choices.PlainDocument;

/** Class features in plain 5e. */
public final class ClassRules implements PlainDocument {
    @Override
    public String summary() {
        return "Class features in plain 5e.";
    }
}
