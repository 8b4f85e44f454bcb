package tablewright.rules.features;

import tablewright.rules.choices.Document;

public final class FeatureRules implements Document {
    @Override
    public String key() {
        return "features";
    }

    @Override
    public String title() {
        return "Traits and actions";
    }

    @Override
    public String summary() {
        return "What creatures can do, as their stat blocks say.";
    }
}
