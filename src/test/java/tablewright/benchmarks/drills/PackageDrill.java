package tablewright.benchmarks.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.benchmarks.drills.Drills.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import tablewright.benchmarks.Client;
import tablewright.benchmarks.ServerProcess;

/** Builds the package from a clone of the last commit, unpacks it elsewhere, and plays the sample fight on it. */
final class PackageDrill {
    private PackageDrill() {}

    static void run(Options options) throws Exception {
        var elsewhere = Files.createTempDirectory("tablewright unpacked ");
        var given = options.text("zip", "");
        Drills.execute("unzip", "-q", given.isEmpty() ? buildFromAClone() : given, "-d", elsewhere);
        var unpacked = elsewhere.resolve("tablewright");
        assertThat(unpacked.resolve("docs/hosting.md")).exists();
        try (var server = new ServerProcess(unpacked, options.serverPort())) {
            server.withJar(unpacked.resolve("quarkus-run.jar"))
                    .withJvmOptions(Site.SHORT_LIVED)
                    .start();
            var dm = Client.owner(server.address());
            dm.form("/sample", "");
            var encounters = "/api/campaigns/" + dm.get("/api/campaigns").at("/0/id") + "/encounters";
            var started = dm.api(encounters + "/" + dm.get(encounters).at("/0/id") + "/start", Map.of());
            var fight = "/fights/" + started.get("fightId");
            for (var asset : Pattern.compile("(?:src|href)=\"(/[^\"]+\\.(?:js|css)[^\"]*)")
                    .matcher(dm.page(fight))
                    .results()
                    .toList()) {
                assertThat(dm.page(asset.group(1))).isNotEmpty();
            }
            var ended = dm.api("/api" + fight + "/commands", Map.of("type", "auto-play"));
            assertThat(ended.get("winner").asText()).isIn("party", "foes");
            say("In " + unpacked + ", the sample fight went to the "
                    + ended.get("winner").asText() + " in round " + ended.get("round") + ".");
        }
    }

    private static Path buildFromAClone() throws IOException, InterruptedException {
        var clone = Files.createTempDirectory(Path.of("target"), "clone").toAbsolutePath();
        Drills.execute("git", "clone", "--quiet", ".", clone);
        Drills.execute("mvn", "--batch-mode", "--quiet", "-Pzip", "--file", clone.resolve("pom.xml"));
        return clone.resolve("target/tablewright.zip");
    }
}
