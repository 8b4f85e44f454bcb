package tablewright.characters;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.util.function.Function;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.paper.AttackReader;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Range;
import tablewright.rules.dice.Dice;
import tablewright.rules.paper.PaperCharacter;

/** A paper character's facts as JSON, with the fields and keys that {@link TypedCharacter} takes. */
public final class StoredFacts {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .addMixIn(Keyed.class, ByKey.class)
            .addModule(asText(Dice.class, Dice::parse))
            .addModule(asText(Range.class, AttackReader::range))
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    /** A change to a character reads its facts several times, and lists read everyone's for their names. */
    private static final LoadingCache<String, PaperCharacter> READ = Caffeine.newBuilder()
            .maximumWeight(500_000)
            .<String, PaperCharacter>weigher((stored, facts) -> stored.length())
            .build(StoredFacts::parse);

    private StoredFacts() {}

    private interface ByKey {
        @JsonValue
        String key();
    }

    public static String write(PaperCharacter facts) {
        return JSON.valueToTree(facts).toString();
    }

    /** What is typed, and so without the build. */
    public static JsonNode tree(PaperCharacter facts) {
        return JSON.<ObjectNode>valueToTree(facts).without("build");
    }

    public static PaperCharacter read(String stored) {
        return READ.get(stored);
    }

    private static PaperCharacter parse(String stored) {
        try {
            return JSON.readValue(stored, PaperCharacter.class);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A stored character cannot be read", e);
        }
    }

    public static TypedCharacter asTyped(PaperCharacter facts) {
        return JSON.convertValue(tree(facts), TypedCharacter.class);
    }

    private static <T> SimpleModule asText(Class<T> type, Function<String, T> parse) {
        return new SimpleModule(type.getName())
                .addSerializer(type, ToStringSerializer.instance)
                .addDeserializer(type, new JsonDeserializer<T>() {
                    @Override
                    public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                        return parse.apply(parser.getText());
                    }
                });
    }
}
