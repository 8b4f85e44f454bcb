package tablewright.rules.feats;

import tablewright.rules.choices.PlainDocument;

/** Feats and fighting styles in plain 5e. */
public final class FeatRules implements PlainDocument {
    @Override
    public String summary() {
        return "Feats and fighting styles in plain 5e.";
    }
}
