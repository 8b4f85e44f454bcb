package tablewright.campaigns;

import java.util.List;
import tablewright.campaigns.api.RulesPreview;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.Preset;
import tablewright.rules.choices.RuleChoices;

/** What the rules page shows: choices that may not be saved yet, the version that they were made from, and who owes choices. */
record RulesView(RuleChoices choices, RuleChoices saved, long version, List<RulesPreview.Affected> owing) {
    record Row(String key, String name, List<Option> options, Option chosen) {}

    record AddOns(String document, List<AddOn> offered) {}

    public List<Row> topics() {
        return RuleBook.topics().stream()
                .map(topic ->
                        new Row(topic.key(), topic.name(), RuleBook.options(topic), RuleBook.chosen(choices, topic)))
                .toList();
    }

    public List<AddOn> addOns() {
        return RuleBook.addOns();
    }

    public List<AddOns> addOnsByDocument() {
        return RuleBook.documents().stream()
                .map(document -> new AddOns(
                        document.title(),
                        document.parts().flatMap(it -> it.addOns().stream()).toList()))
                .filter(it -> !it.offered().isEmpty())
                .toList();
    }

    public boolean has(AddOn addOn) {
        return choices.addOns().contains(addOn.key());
    }

    public List<Preset> presets() {
        return RuleBook.presets();
    }

    public boolean matches(Preset preset) {
        return preset.choices().withSettings(choices.settings()).equals(choices);
    }

    public List<String> clashes() {
        return RuleBook.clashes(choices);
    }

    public boolean isSaved() {
        return choices.equals(saved);
    }

    public String name() {
        return RuleBook.describe(choices);
    }

    public String savedName() {
        return RuleBook.describe(saved);
    }
}
