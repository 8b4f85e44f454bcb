package tablewright.platform.notation;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tablewright.rules.content.feature.Vocabulary;
import tablewright.rules.dice.BadInput;

/** The records of a sealed type, each written under its word: {@code {extra-damage: {...}}}. */
public final class Words {
    private Words() {}

    public static Map<String, Class<?>> of(Class<?> sealed) {
        return Collections.unmodifiableMap(Vocabulary.words(sealed));
    }

    static final class Reader extends JsonDeserializer<Object> {
        private final Map<String, Class<?>> words;

        /** Jackson inspects a class each time that it is asked for its reader. */
        private final Map<Class<?>, JsonDeserializer<Object>> readers = new ConcurrentHashMap<>();

        Reader(Class<?> sealed) {
            words = of(sealed);
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
            boolean bare = in.hasToken(JsonToken.VALUE_STRING);
            var word = bare ? in.getText() : in.isExpectedStartObjectToken() ? in.nextFieldName() : null;
            var type = word == null ? null : words.get(word.strip().toLowerCase(Locale.ROOT));
            if (type == null) {
                throw new BadInput((word == null ? "A word is missing." : "\"" + word + "\" is not a known word here.")
                        + " Use one of: " + String.join(", ", words.keySet()) + ".");
            }
            Object value;
            try {
                var reader = readers.get(type);
                if (reader == null) {
                    reader = context.findRootValueDeserializer(context.constructType(type));
                    readers.put(type, reader);
                }
                value = bare || in.nextToken() == JsonToken.VALUE_NULL
                        ? reader.getEmptyValue(context)
                        : reader.deserialize(in, context);
            } catch (IOException | RuntimeException fault) {
                throw JsonMappingException.wrapWithPath(fault, this, word);
            }
            if (!bare && in.nextToken() != JsonToken.END_OBJECT) {
                throw new BadInput(
                        "\"" + in.currentName() + "\" goes inside \"" + word + "\", or in an entry of its own.");
            }
            return value;
        }

        @Override
        public boolean isCachable() {
            return true;
        }
    }

    static final class Writer extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeStartObject();
            provider.defaultSerializeField(Vocabulary.keyOf(value.getClass()), value, out);
            out.writeEndObject();
        }
    }
}
