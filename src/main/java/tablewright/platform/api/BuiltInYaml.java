package tablewright.platform.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The YAML files that come with the application. */
public final class BuiltInYaml {
    private BuiltInYaml() {}

    /** {@code name} has no leading slash and no ending: {@code bestiary/dragon}. */
    public static JsonNode read(String name) {
        try (var text = BuiltInYaml.class.getResourceAsStream("/" + name + ".yaml")) {
            return Notation.parse(
                    new String(Objects.requireNonNull(text, name).readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name + ".yaml", e);
        }
    }
}
