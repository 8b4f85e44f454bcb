package tablewright.benchmarks.drills;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import tablewright.benchmarks.ServerProcess;

/** A drill's {@code name=value} arguments. */
final class Options {
    private static final Set<String> KNOWN = Set.of(
            "db", "jar", "jvm", "port", "db-port", "tables", "rate", "seconds", "warm-up", "steps", "preset", "rounds",
            "only", "nginx", "zip");

    private final Map<String, String> given = new HashMap<>();
    private int servers;
    private int databases;

    static Options parse(List<String> arguments) {
        var options = new Options();
        for (var argument : arguments) {
            var parts = argument.split("=", 2);
            if (parts.length < 2 || !KNOWN.contains(parts[0])) {
                throw new IllegalArgumentException(argument + " is not name=value for one of " + new TreeSet<>(KNOWN));
            }
            options.given.put(parts[0], parts[1]);
        }
        return options;
    }

    String text(String name, String usual) {
        return given.getOrDefault(name, usual);
    }

    int number(String name, int usual) {
        return Integer.parseInt(text(name, Integer.toString(usual)));
    }

    /** Separated by commas. */
    List<String> list(String name, String usual) {
        return Arrays.stream(text(name, usual).split(",", -1))
                .filter(it -> !it.isEmpty())
                .toList();
    }

    /** One of the ten from {@code port}, or else any that is free. */
    synchronized int serverPort() throws IOException {
        return given.containsKey("port") ? number("port", 0) + servers++ % 10 : ServerProcess.freePort();
    }

    synchronized int databasePort() throws IOException {
        return given.containsKey("db-port") ? number("db-port", 0) + databases++ % 10 : ServerProcess.freePort();
    }
}
