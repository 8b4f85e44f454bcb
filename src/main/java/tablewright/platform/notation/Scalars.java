package tablewright.platform.notation;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Range;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Values that are written as one piece of text, and read as people type them. */
public final class Scalars {
    private static final int LONGEST_TEXT = 2000;
    private static final int LARGEST_NUMBER = 1_000_000;
    private static final int FARTHEST = 10_000;

    public static final Map<Class<?>, Function<String, Object>> PARSERS = Map.of(
            String.class, typed -> Fields.paragraphs("This", typed, LONGEST_TEXT),
            int.class, Scalars::number,
            Integer.class, Scalars::number,
            Dice.class, Dice::parse,
            Damage.class, Damage::parse,
            Range.class, Scalars::range);

    private Scalars() {}

    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Function<String, Object> constants(Class<?> type) {
        var constants =
                Arrays.stream(type.getEnumConstants()).map(Enum.class::cast).toList();
        var byKey = constants.stream().collect(Collectors.toMap(Scalars::key, it -> (Object) it));
        constants.stream()
                .filter(Keyed.class::isInstance)
                .forEach(it -> byKey.putIfAbsent(asKey(((Keyed) it).label()), it));
        return typed -> {
            var constant = byKey.get(asKey(typed));
            if (constant != null) return constant;
            var what = PropertyNamingStrategies.KebabCaseStrategy.INSTANCE.translate(type.getSimpleName());
            throw new BadInput("\"" + typed.strip() + "\" is not a known " + what.replace('-', ' ') + ". Use one of: "
                    + constants.stream().map(Scalars::key).collect(Collectors.joining(", ")) + ".");
        };
    }

    private static String asKey(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }

    private static int number(String typed) {
        return Fields.wholeNumber("This", typed, -LARGEST_NUMBER, LARGEST_NUMBER);
    }

    private static Range range(String typed) {
        var feet = typed.split("/", 2);
        int normal = Fields.wholeNumber("Range", feet[0], 5, FARTHEST);
        return new Range(normal, Fields.wholeNumber("Long range", feet[feet.length - 1], normal, FARTHEST));
    }

    static final class Reader extends JsonDeserializer<Object> {
        private final Function<String, Object> parser;

        Reader(Function<String, Object> parser) {
            this.parser = parser;
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
            if (!in.currentToken().isScalarValue()) {
                throw new BadInput("One value goes here, not a list or a group of fields.");
            }
            return parser.apply(in.getText());
        }

        @Override
        public boolean isCachable() {
            return true;
        }
    }

    /** Writes a value, or the key of a map. */
    static final class Writer extends JsonSerializer<Object> {
        private final boolean asName;

        Writer(boolean asName) {
            this.asName = asName;
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            var text = value instanceof Enum<?> constant ? key(constant) : value.toString();
            if (asName) {
                out.writeFieldName(text);
            } else {
                out.writeString(text);
            }
        }
    }
}
