package tablewright.platform.api;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.platform.notation.NotationModule;
import tablewright.platform.notation.Scalars;
import tablewright.platform.notation.Shape;
import tablewright.platform.notation.Words;
import tablewright.rules.dice.BadInput;

/**
 * Records as people write them in YAML or JSON, and as they are stored.
 *
 * <p>Enums are keys; dice, damage and ranges are text; a record of a sealed type goes under its word. A field that is
 * left out is empty. A lone value stands for a list of one, or for a record's first field.
 */
public final class Notation {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new NotationModule())
            .addModule(new SimpleModule("ordered sets").addAbstractTypeMapping(Set.class, LinkedHashSet.class))
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.SKIP))
            .enable(MapperFeature.USE_STATIC_TYPING)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .build();

    private static final ObjectMapper YAML = YAMLMapper.builder()
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
            .build();

    /** One component of a record. {@code empty} is what it holds when it is left out, unless that is null. */
    public record Field(
            String name,
            JavaType type,
            boolean optional,
            @Nullable Object empty) {}

    /** What is wrong, and where: the path has field names, map keys and list indexes from 0. */
    public static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient List<String> path;
        private final String reason;

        public Unreadable(List<String> path, String reason) {
            super(path.isEmpty() ? reason : String.join(" › ", path) + ": " + reason);
            this.path = List.copyOf(path);
            this.reason = reason;
        }

        public List<String> path() {
            return path;
        }

        public String reason() {
            return reason;
        }
    }

    private Notation() {}

    public static List<Field> fields(Class<?> record) {
        return Shape.of(record).parts().stream().map(Shape.Part::field).toList();
    }

    public static String key(Enum<?> constant) {
        return Scalars.key(constant);
    }

    /** Whether values of this type are written as one piece of text or one number. */
    public static boolean isText(Class<?> type) {
        return Scalars.PARSERS.containsKey(type);
    }

    /** The records of a sealed type, by the word that each is written under. */
    public static Map<String, Class<?>> words(Class<?> sealed) {
        return Words.of(sealed);
    }

    /** Takes YAML, and so JSON too. */
    public static JsonNode parse(String text) {
        try {
            return YAML.readTree(text);
        } catch (JsonProcessingException e) {
            throw new Unreadable(
                    List.of(),
                    "This is neither YAML nor JSON: " + e.getOriginalMessage().strip());
        }
    }

    public static <T> T read(JsonNode tree, Class<T> type) {
        return bind(tree, type);
    }

    public static <T> T read(JsonNode tree, TypeReference<T> type) {
        return bind(tree, type.getType());
    }

    /** A record in the long form. Its {@code toString()} is JSON. */
    public static JsonNode tree(Record value) {
        return JSON.valueToTree(value);
    }

    /** As {@link #tree} prints, without building it. */
    public static String json(Record value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String yaml(JsonNode tree) {
        try {
            return YAML.writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The callers pass the type in a form that ties it to T.
    private static <T> T bind(JsonNode tree, java.lang.reflect.Type type) {
        if (tree.isNull() || tree.isMissingNode()) throw new Unreadable(List.of(), "There is nothing to read.");
        try {
            return JSON.readerFor(JSON.constructType(type)).readValue(tree);
        } catch (JsonMappingException e) {
            var path = new ArrayList<String>();
            e.getPath().forEach(it -> path.add(it.getFieldName() == null ? "" + it.getIndex() : it.getFieldName()));
            throw explained(path, e.getCause() == null ? e : e.getCause());
        } catch (BadInput | Refusal e) {
            throw explained(new ArrayList<>(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Unreadable explained(List<String> path, Throwable cause) {
        if (cause instanceof Unreadable inner) {
            path.addAll(inner.path());
            return new Unreadable(path, inner.reason());
        }
        boolean worded = cause instanceof BadInput || cause instanceof Refusal;
        var unreadable = new Unreadable(
                path, worded ? String.valueOf(cause.getMessage()) : "This is not the kind of value that goes here.");
        unreadable.initCause(cause);
        return unreadable;
    }
}
