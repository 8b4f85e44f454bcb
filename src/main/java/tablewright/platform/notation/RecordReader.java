package tablewright.platform.notation;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Notation.Field;
import tablewright.rules.content.feature.Vocabulary;
import tablewright.rules.dice.BadInput;

/** Reads a record from its fields, or from the value of its first field alone. */
final class RecordReader extends JsonDeserializer<Object> {
    private final Shape shape;
    private final List<Field> fields;

    /** The words of the vocabulary take null for a part that is left out, and fill it in or refuse it themselves. */
    private final boolean checksItself;

    /** A first field that is a map, or a list of words, is written with braces too. */
    private final boolean firstHasBraces;

    /** By field. Jackson builds some of them anew each time that it is asked. */
    private final AtomicReferenceArray<JsonDeserializer<Object>> readers;

    RecordReader(Class<?> type) {
        shape = Shape.of(type);
        fields = shape.parts().stream().map(Shape.Part::field).toList();
        checksItself = type.getPackage().equals(Vocabulary.class.getPackage());
        firstHasBraces = !fields.isEmpty() && hasBraces(fields.get(0).type());
        readers = new AtomicReferenceArray<>(fields.size());
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
        @Nullable Object[] values = new Object[fields.size()];
        if (fields.isEmpty() && !in.isExpectedStartObjectToken()) {
            throw new BadInput("Nothing goes after this word.");
        } else if (!in.isExpectedStartObjectToken()) {
            read(0, values, in, context);
        } else if (firstHasBraces) {
            readEither(values, context.readTree(in), context);
        } else {
            readFields(values, in, context);
        }
        return complete(values);
    }

    @Override
    public Object getEmptyValue(DeserializationContext context) throws JsonMappingException {
        return complete(new Object[fields.size()]);
    }

    @Override
    public boolean isCachable() {
        return true;
    }

    private static boolean hasBraces(JavaType type) {
        return type.isMapLikeType()
                || (type.isCollectionLikeType() && type.getContentType().isInterface());
    }

    /** Only the names within the braces tell the first field's value from the record's fields. */
    private void readEither(@Nullable Object[] values, JsonNode given, DeserializationContext context)
            throws IOException {
        try (var in = given.traverse()) {
            in.nextToken();
            if (given.isEmpty() || fields.stream().anyMatch(field -> given.has(field.name()))) {
                readFields(values, in, context);
            } else {
                read(0, values, in, context);
            }
        }
    }

    private void readFields(@Nullable Object[] values, JsonParser in, DeserializationContext context)
            throws IOException {
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            in.nextToken();
            read(indexOf(name), values, in, context);
        }
    }

    private void read(int index, @Nullable Object[] values, JsonParser in, DeserializationContext context)
            throws IOException {
        var field = fields.get(index);
        if (in.hasToken(JsonToken.VALUE_NULL)
                || (in.hasToken(JsonToken.VALUE_STRING) && in.getText().isBlank())) {
            return;
        }
        try {
            if (readers.get(index) == null) readers.set(index, context.findRootValueDeserializer(field.type()));
            values[index] = readers.get(index).deserialize(in, context);
        } catch (IOException | RuntimeException fault) {
            throw JsonMappingException.wrapWithPath(fault, this, field.name());
        }
    }

    private Object complete(@Nullable Object[] values) throws JsonMappingException {
        for (int i = 0; i < values.length; i++) {
            var field = fields.get(i);
            if (values[i] == null) values[i] = field.empty();
            if (values[i] == null && !field.optional() && !checksItself) {
                throw JsonMappingException.wrapWithPath(new BadInput("This is required."), this, field.name());
            }
        }
        return shape.make(values);
    }

    private int indexOf(String name) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equalsIgnoreCase(name)) return i;
        }
        throw new BadInput("\"" + name + "\" is not a field here."
                + (fields.isEmpty()
                        ? ""
                        : fields.stream().map(Field::name).collect(Collectors.joining(", ", " Use: ", "."))));
    }
}
