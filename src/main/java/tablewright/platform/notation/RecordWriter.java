package tablewright.platform.notation;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;

/** Writes a record's fields, but for those that hold what they would if left out. */
final class RecordWriter extends JsonSerializer<Object> {
    private final Shape shape;

    RecordWriter(Class<?> type) {
        shape = Shape.of(type);
    }

    @Override
    public void serialize(Object record, JsonGenerator out, SerializerProvider provider) throws IOException {
        out.writeStartObject();
        for (var part : shape.parts()) {
            var field = part.field();
            var value = part.valueIn(record);
            if (value != null && !value.equals(field.empty())) {
                out.writeFieldName(field.name());
                provider.findTypedValueSerializer(field.type(), true, null).serialize(value, out, provider);
            }
        }
        out.writeEndObject();
    }
}
