package tablewright.platform.api.form;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Notation;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.content.feature.Vocabulary;

/** The wording of fields, words and choices. What has none of its own is labeled with its name, spelled out. */
final class Labels {
    private static final String ANY_TYPE = "any";
    private static final Map<String, Map<String, Label>> VOCABULARY = read(BuiltInYaml.read("platform/labels"));

    private final Map<String, Map<String, Label>> byType;

    Labels(JsonNode file) {
        byType = new HashMap<>(VOCABULARY);
        read(file).forEach((type, own) -> {
            var labels = new HashMap<>(VOCABULARY.getOrDefault(type, Map.of()));
            labels.putAll(own);
            byType.put(type, labels);
        });
    }

    private static Map<String, Map<String, Label>> read(JsonNode file) {
        return Notation.read(file, new TypeReference<>() {});
    }

    Label ofField(Class<?> record, String field) {
        var label = written(record, field).or(() -> written(ANY_TYPE, field)).orElse(Label.of("", ""));
        return label.text().isEmpty() ? label.called(spelledOut(field)) : label;
    }

    Label ofWord(Class<?> sealed, String key, Class<?> word) {
        return Label.of(
                written(sealed, key).map(Label::text).orElseGet(() -> spelledOut(word.getSimpleName())),
                Vocabulary.helpFor(word));
    }

    Option ofConstant(Enum<?> constant) {
        var key = Notation.key(constant);
        var text = written(constant.getDeclaringClass(), key).map(Label::text).orElseGet(() -> phrase(constant));
        return new Option(key, capitalized(text));
    }

    private static String phrase(Enum<?> constant) {
        if (constant instanceof Fact fact) return fact.clause(true);
        if (constant instanceof Quality quality) return quality.phrase();
        if (constant instanceof Roll roll) return roll.phrase();
        if (constant instanceof Ending.Event event) return event.clause();
        return constant instanceof Keyed keyed
                ? keyed.label()
                : Notation.key(constant).replace('-', ' ');
    }

    private Optional<Label> written(Class<?> type, String name) {
        return written(
                type.getName().substring(type.getPackageName().length() + 1).replace('$', '.'), name);
    }

    private Optional<Label> written(String type, String name) {
        return Optional.ofNullable(byType.getOrDefault(type, Map.of()).get(name));
    }

    private static String spelledOut(String camelCase) {
        return capitalized(new PropertyNamingStrategies.KebabCaseStrategy()
                .translate(camelCase)
                .replace('-', ' '));
    }

    private static String capitalized(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
