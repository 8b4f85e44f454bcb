package tablewright.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private static final Pattern VARIABLE = Pattern.compile("TABLEWRIGHT_[A-Z_]+");
    private static final Pattern PROPERTY = Pattern.compile(
            "(?:name = |setting\\(|Value\\()\"(tablewright\\.[a-z.-]+)\"|\\$\\{(TABLEWRIGHT_[A-Z_]+|tablewright\\.data)");

    @Test
    void everySettingHasOneRowInTheManualAndEveryRowASetting() throws IOException {
        var read = new TreeSet<String>();
        try (var files = Files.walk(Path.of("src/main"))) {
            for (var file : files.filter(it -> it.toString().matches(".*\\.(java|properties)"))
                    .toList()) {
                var text = Files.readString(file);
                if (!text.contains("Config") && !file.endsWith("application.properties")) continue;
                PROPERTY.matcher(text)
                        .results()
                        .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
                        .forEach(name -> read.add(name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_")));
            }
        }
        var documented = Files.readAllLines(Path.of("docs/hosting.md")).stream()
                .filter(line -> line.startsWith("| `TABLEWRIGHT_"))
                .flatMap(row -> VARIABLE.matcher(row.split("\\|", -1)[1]).results())
                .map(found -> found.group());
        assertThat(documented).containsExactlyInAnyOrderElementsOf(read);
    }
}
