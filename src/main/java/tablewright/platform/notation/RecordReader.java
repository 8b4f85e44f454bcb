package tablewright.platform.notation;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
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

    RecordReader(Class<?> type) {
        shape = Shape.of(type);
        fields = shape.parts().stream().map(Shape.Part::field).toList();
        checksItself = type.getPackage().equals(Vocabulary.class.getPackage());
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
        @Nullable Object[] values = new Object[fields.size()];
        var given = context.readTree(in);
        if (given.isObject() && !isFirstFieldAlone(given)) {
            for (var entry : given.properties()) {
                read(indexOf(entry.getKey()), values, entry.getValue(), context);
            }
        } else if (fields.isEmpty()) {
            throw new BadInput("Nothing goes after this word.");
        } else {
            read(0, values, given, context);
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

    /** A first field that is a map, or a list of words, is written with braces too. */
    private boolean isFirstFieldAlone(JsonNode given) {
        if (given.isEmpty() || fields.isEmpty()) return false;
        var first = fields.get(0).type();
        return (first.isMapLikeType()
                        || (first.isCollectionLikeType()
                                && first.getContentType().isInterface()))
                && fields.stream().noneMatch(field -> given.has(field.name()));
    }

    private void read(int index, @Nullable Object[] values, JsonNode given, DeserializationContext context)
            throws IOException {
        var field = fields.get(index);
        if (given.isNull() || (given.isTextual() && given.asText().isBlank())) {
            return;
        }
        try {
            values[index] = context.readTreeAsValue(given, field.type());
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
