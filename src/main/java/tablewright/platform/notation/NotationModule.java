package tablewright.platform.notation;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.Serializers;
import org.jspecify.annotations.Nullable;

/** Picks the reader and the writer for each type. Lists, sets, maps and booleans are left to Jackson. */
public final class NotationModule extends SimpleModule {
    private static final long serialVersionUID = 1;

    @Override
    public void setupModule(SetupContext context) {
        context.addDeserializers(new Readers());
        context.addKeyDeserializers((type, config, description) -> keyReader(type));
        context.addSerializers(new Writers(false));
        context.addKeySerializers(new Writers(true));
    }

    private static @Nullable KeyDeserializer keyReader(JavaType type) {
        if (!type.isEnumType()) return null;
        var constants = Scalars.constants(type.getRawClass());
        return new KeyDeserializer() {
            @Override
            public Object deserializeKey(String key, DeserializationContext context) {
                return constants.apply(key);
            }
        };
    }

    private static final class Readers extends Deserializers.Base {
        @Override
        public JsonDeserializer<?> findEnumDeserializer(
                Class<?> type, DeserializationConfig config, BeanDescription description) {
            return new Scalars.Reader(Scalars.constants(type));
        }

        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription description) {
            var raw = type.getRawClass();
            var parser = Scalars.PARSERS.get(raw);
            if (parser != null) return new Scalars.Reader(parser);
            if (raw.isRecord()) return new RecordReader(raw);
            return raw.isSealed() ? new Words.Reader(raw) : null;
        }
    }

    private static final class Writers extends Serializers.Base {
        private final boolean ofKeys;

        Writers(boolean ofKeys) {
            this.ofKeys = ofKeys;
        }

        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription description) {
            var raw = type.getRawClass();
            if (type.isEnumType() || (raw.isRecord() && Scalars.PARSERS.containsKey(raw))) {
                return new Scalars.Writer(ofKeys);
            }
            if (raw.isRecord()) return new RecordWriter(raw);
            return raw.isSealed() ? new Words.Writer() : null;
        }
    }
}
