package tablewright.encounters.forecast.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompilerHintsTest {
    @Test
    void theJvmTakesThem() {
        assertThat(CompilerHints.give()).startsWith("1 compiler directives added");
    }

    /** The JVM says nothing of a method that has been renamed. */
    @Test
    void eachNamesAMethod() throws Exception {
        try (var file = CompilerHints.class.getResourceAsStream(CompilerHints.DIRECTIVES)) {
            var named = Pattern.compile("\"-([\\w/]+)\\.([\\w<>]+)\"")
                    .matcher(new String(file.readAllBytes(), UTF_8))
                    .results()
                    .toList();

            assertThat(named).isNotEmpty();
            for (var hint : named) {
                var methods = Class.forName(hint.group(1).replace('/', '.')).getDeclaredMethods();
                if (!hint.group(2).equals("<init>")) {
                    assertThat(methods).extracting(Method::getName).contains(hint.group(2));
                }
            }
        }
    }
}
