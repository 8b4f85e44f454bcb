package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.JavaType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tablewright.platform.api.Notation;
import tablewright.platform.api.form.Input.Part;
import tablewright.platform.api.form.Input.Rows;
import tablewright.rules.content.Damage;

/** Works out from a type how it is typed in. */
final class Inputs {
    private static final int WIDEST_GRID = 6;

    private final Labels labels;
    private final Map<String, List<Option>> catalogs;
    private final Map<Class<?>, List<Part>> words = new ConcurrentHashMap<>();

    Inputs(Labels labels, Map<String, List<Option>> catalogs) {
        this.labels = labels;
        this.catalogs = catalogs;
    }

    Input.Group ofRecord(Class<?> record) {
        return new Input.Group(
                Notation.fields(record).stream()
                        .map(field -> part(field, labels.ofField(record, field.name())))
                        .toList(),
                false);
    }

    private Part part(Notation.Field field, Label label) {
        var input = of(field.type(), label);
        boolean mayBeLeftOut = field.optional() || field.empty() != null;
        if (input instanceof Input.Choice && field.empty() instanceof Enum<?> usual) {
            input = new Input.Choice(constants(field.type()), Notation.key(usual));
        } else if (input instanceof Input.Words
                || (input instanceof Input.Group && field.type().isRecordType() && mayBeLeftOut)) {
            input = new Rows(input, Rows.Kind.AT_MOST_ONE);
        }
        return new Part(field.name(), label, input);
    }

    private Input of(JavaType type, Label label) {
        var raw = type.getRawClass();
        if (!label.catalog().isEmpty()) {
            var options = Objects.requireNonNull(catalogs.get(label.catalog()));
            return type.isCollectionLikeType() ? new Input.Ticks(options) : choice(options, label);
        }
        if (type.isCollectionLikeType()) {
            var item = type.getContentType();
            return item.isEnumType()
                    ? new Input.Ticks(constants(item))
                    : new Rows(of(item, label.ofRow()), Rows.Kind.LIST);
        }
        if (type.isMapLikeType()) return ofMap(type, label);
        if (type.isEnumType()) return choice(constants(type), label);
        if (raw == boolean.class) return new Input.Flag();
        if (Notation.isText(raw)) {
            return new Input.Text(
                    raw == int.class || raw == Integer.class
                            ? "number"
                            : raw == String.class || raw == Damage.class ? "words" : "dice");
        }
        return raw.isSealed() ? new Input.Words(() -> words.computeIfAbsent(raw, this::wordsOf)) : ofRecord(raw);
    }

    private Input ofMap(JavaType type, Label label) {
        var value = of(type.getContentType(), label.ofRow());
        var keys = type.getKeyType().isEnumType() ? constants(type.getKeyType()) : List.<Option>of();
        if (value instanceof Input.Text && !keys.isEmpty() && keys.size() <= WIDEST_GRID) {
            return new Input.Group(
                    keys.stream()
                            .map(key -> new Part(key.key(), Label.of(key.label(), ""), value))
                            .toList(),
                    true);
        }
        var keyLabel = Objects.requireNonNullElse(label.key(), Label.of("Name", ""));
        var valueLabel = Objects.requireNonNullElse(label.value(), Label.of("Value", ""));
        var pair = List.of(
                new Part(Rows.KEY, keyLabel, of(type.getKeyType(), keyLabel)), new Part(Rows.VALUE, valueLabel, value));
        return new Rows(new Input.Group(pair, false), Rows.Kind.MAP);
    }

    private static Input choice(List<Option> options, Label label) {
        var blank = new Option("", label.example().isEmpty() ? "—" : label.example());
        return new Input.Choice(
                Stream.concat(Stream.of(blank), options.stream()).toList(), "");
    }

    private List<Option> constants(JavaType type) {
        return Arrays.stream(type.getRawClass().getEnumConstants())
                .map(constant -> labels.ofConstant((Enum<?>) constant))
                .toList();
    }

    private List<Part> wordsOf(Class<?> sealed) {
        return Notation.words(sealed).entrySet().stream()
                .map(word -> new Part(
                        word.getKey(),
                        labels.ofWord(sealed, word.getKey(), word.getValue()),
                        ofRecord(word.getValue())))
                .toList();
    }
}
