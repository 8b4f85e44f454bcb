package tablewright.bestiary;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;

/** The creatures in {@code bestiary/*.yaml}, read once. */
@ApplicationScoped
public class BuiltInCreatures {
    private static final List<String> FILES = List.of(
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "ooze",
            "plant",
            "undead");

    private final Map<String, Creature> byKey = new HashMap<>();
    private final CreatureIndex index;

    BuiltInCreatures(Catalog catalog) {
        var yaml = YAMLMapper.builder()
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .build();
        for (var emptyIfLeftOut : List.of(String.class, List.class, Map.class)) {
            yaml.configOverride(emptyIfLeftOut).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
        }
        for (var file : FILES) {
            read(yaml, file).forEach((key, entry) -> byKey.put(key, entry.toCreature(key, catalog)));
        }
        index = new CreatureIndex(byKey.values());
    }

    public Optional<Creature> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    public CreatureIndex index() {
        return index;
    }

    private static Map<String, CreatureEntry> read(YAMLMapper yaml, String file) {
        try (var text = BuiltInCreatures.class.getResourceAsStream("/bestiary/" + file + ".yaml")) {
            return yaml.readValue(text, new TypeReference<>() {});
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read bestiary/" + file + ".yaml", e);
        }
    }
}
