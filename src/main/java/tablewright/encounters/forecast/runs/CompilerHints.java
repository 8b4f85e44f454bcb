package tablewright.encounters.forecast.runs;

import io.quarkus.logging.Log;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.Objects;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Tells the JIT compiler which of the engine's methods to compile on their own. Left to itself, it inlines a whole step
 * until it runs out of room, and then calls even the getters that come last.
 */
final class CompilerHints {
    static final String DIRECTIVES = "/forecasts/compiler.directives";

    private CompilerHints() {}

    /** Returns the JVM's answer. One that takes no hints plays the same fights, a little more slowly. */
    static String give() {
        try (var directives = Objects.requireNonNull(CompilerHints.class.getResourceAsStream(DIRECTIVES))) {
            var file = Files.createTempFile("tablewright", ".directives");
            try (var copy = Files.newOutputStream(file)) {
                directives.transferTo(copy);
                return String.valueOf(ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {'"' + file.toString() + '"'}},
                                new String[] {String[].class.getName()}));
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException refused) {
            Log.debug("The compiler takes no hints", refused);
            return "";
        }
    }
}
