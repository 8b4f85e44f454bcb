package tablewright.rules.choices;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.stream.Stream;

public record Preset(String key, String name, String summary, RuleChoices choices) {
    /** Takes every option and add-on of these documents. Where two answer the same topic, the first has it. */
    public static Preset of(String key, String name, String summary, Document... documents) {
        var options = new HashMap<String, String>();
        var addOns = new HashSet<String>();
        for (var part : Stream.of(documents).flatMap(Document::parts).toList()) {
            part.options().forEach(option -> options.putIfAbsent(option.topic().key(), option.key()));
            part.addOns().forEach(addOn -> addOns.add(addOn.key()));
        }
        return new Preset(key, name, summary, new RuleChoices(options, addOns, Map.of()));
    }

    public static Preset of(String key, Document document) {
        return of(key, document.title(), document.summary(), document);
    }

    public Preset taking(Topic<?> topic, Document document) {
        return new Preset(key, name, summary, choices.with(topic, document.key()));
    }

    public Preset plainIn(Topic<?> topic) {
        return new Preset(key, name, summary, choices.with(topic, RuleChoices.PLAIN));
    }
}
