package tablewright.platform.api.rows;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.platform.api.Refusal;

/**
 * What an archive says of itself.
 *
 * @param schema the version of the migrations that its rows fit
 * @param details whatever else its format holds
 */
public record Manifest(ArchiveFormat format, int schema, Instant created, List<String> tables, JsonNode details) {
    static final String FILE = "manifest.json";
    static final int MOST_BYTES = 1 << 20;

    private static final ObjectMapper JSON = new ObjectMapper();

    /** For an archive that is written now. */
    public static Manifest of(ArchiveFormat format, Schema schema, List<String> tables, Object details) {
        return new Manifest(format, schema.version(), Instant.now(), tables, JSON.valueToTree(details));
    }

    byte[] bytes() throws IOException {
        var json = JSON.createObjectNode()
                .put("format", format.key)
                .put("version", ArchiveFormat.VERSION)
                .put("schema", schema)
                .put("created", created.toString());
        json.putPOJO("tables", tables).set("details", details);
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(json);
    }

    static Manifest read(Path file, ArchiveFormat wanted, int latestSchema) throws IOException {
        if (Files.size(file) > MOST_BYTES) throw wanted.foreign();
        try {
            var json = JSON.readTree(file.toFile());
            requireFormat(json.path("format").asText(), wanted);
            int version = json.path("version").asInt();
            int schema = json.path("schema").asInt();
            if (version > ArchiveFormat.VERSION || schema > latestSchema) throw wanted.newer();
            if (version < 1 || schema < 1 || !json.path("tables").isArray()) {
                throw wanted.damaged("its manifest lacks its version, its schema or its tables.");
            }
            var tables = new ArrayList<String>();
            json.path("tables").forEach(it -> tables.add(it.asText()));
            return new Manifest(wanted, schema, created(json, wanted), tables, json.path("details"));
        } catch (JacksonException unreadable) {
            throw wanted.damaged("its manifest is not JSON.");
        }
    }

    private static Instant created(JsonNode json, ArchiveFormat format) throws IOException {
        try (var value = json.path("created").traverse()) {
            if (value.nextToken() != null && ColumnType.TIME.parse(value) instanceof LocalDateTime time) {
                return time.toInstant(ZoneOffset.UTC);
            }
        }
        throw format.damaged("its manifest does not say when it was made.");
    }

    private static void requireFormat(String key, ArchiveFormat wanted) {
        if (key.equals(wanted.key)) return;
        throw Stream.of(ArchiveFormat.values())
                .filter(it -> it.key.equals(key))
                .findFirst()
                .map(it -> Refusal.badInput("This is a " + it.noun + ", not a " + wanted.noun + ". " + it.whereItGoes))
                .orElseGet(wanted::foreign);
    }
}
