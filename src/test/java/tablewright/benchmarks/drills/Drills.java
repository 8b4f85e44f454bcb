package tablewright.benchmarks.drills;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import tablewright.benchmarks.EveryPage;

/**
 * Runs one drill against the packaged jar: {@code load}, {@code kill}, {@code faults}, {@code pair},
 * {@code pages} or
 * {@code package}, followed by options such as {@code db=mariadb}. docs/performance.md describes them.
 */
public final class Drills {
    private Drills() {}

    public static void main(String[] arguments) throws Exception {
        var options = Options.parse(Arrays.stream(arguments).skip(1).toList());
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        int status = 1;
        try {
            run(arguments.length == 0 ? "" : arguments[0], options);
            say("Passed.");
            status = 0;
        } catch (Throwable failure) {
            failure.printStackTrace(System.out);
        }
        System.exit(status);
    }

    private static void run(String drill, Options options) throws Exception {
        switch (drill) {
            case "load" -> LoadDrill.run(options);
            case "kill" -> KillDrill.run(options);
            case "faults" -> FaultDrill.run(options);
            case "pair" -> PairDrill.run(options);
            case "pages" ->
                EveryPage.run(
                        Path.of(options.text("jar", "target/quarkus-app/quarkus-run.jar")),
                        options.serverPort(),
                        options.list("jvm", "-XX:+UseSerialGC"),
                        new EveryPage.Plan(
                                Pattern.compile(options.text("only", "")),
                                options.number("warm-up", 12),
                                options.number("rounds", 60)));
            case "package" -> PackageDrill.run(options);
            default -> throw new IllegalArgumentException("Name a drill: load, kill, faults, pair, pages or package.");
        }
    }

    /** Prints a line of the report. */
    static void say(String line) {
        System.out.println(line);
    }

    /** Runs a program to its end, and returns what it printed. */
    static String execute(Object... command) throws IOException, InterruptedException {
        var words = Arrays.stream(command).map(String::valueOf).toList();
        var process = new ProcessBuilder(words).redirectErrorStream(true).start();
        var printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) throw new IOException(words + " failed:\n" + printed);
        return printed;
    }
}
