package tablewright.play.api;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.util.StdConverter;
import com.github.benmanes.caffeine.cache.Interner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import tablewright.rules.RuleBook;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.Effect;

/** The JSON in which the engine's records are stored, with a stable key for each kind of effect. */
public final class StoredJson {
    /** Stored beside every document, so that a later release knows how to read it. */
    public static final int VERSION = 1;

    private static final ObjectMapper MAPPER = mapper();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
    private interface KeyedEffect {}

    /** Every caster's stat block carries its spells whole, and most are the same in every fight. */
    @JsonDeserialize(converter = OneCopy.class)
    private interface SharedSpell {}

    static final class OneCopy extends StdConverter<Spell, Spell> {
        private static final Interner<Spell> IN_USE = Interner.newWeakInterner();

        @Override
        public Spell convert(Spell spell) {
            return IN_USE.intern(spell);
        }
    }

    private StoredJson() {}

    private static ObjectMapper mapper() {
        var builder = JsonMapper.builder()
                .annotationIntrospector(new SealedTypes())
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(Effect.class, KeyedEffect.class)
                .addMixIn(Spell.class, SharedSpell.class);
        RuleBook.effects().forEach((key, type) -> builder.registerSubtypes(new NamedType(type, key)));
        return builder.build();
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@link #read} as a function. */
    public static <T> Function<String, T> as(Class<T> type) {
        return json -> read(json, type);
    }

    /** As {@link #read}, but slower, and with one copy of each text among all the documents that are read this way. */
    public static <T> T readToKeep(String json, Class<T> type) {
        try (var parser = new JsonParserDelegate(MAPPER.createParser(json)) {
            @Override
            public String getText() throws IOException {
                return super.getText().intern();
            }
        }) {
            return MAPPER.readValue(parser, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
