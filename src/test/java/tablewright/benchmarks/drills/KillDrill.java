package tablewright.benchmarks.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.benchmarks.drills.Drills.say;

import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import tablewright.benchmarks.Client;

/** Kills the server during mixed writes, again and again. The databases run side by side, since most of it is starting. */
final class KillDrill {
    private static final int LONGEST_MILLIS = 1000;

    private KillDrill() {}

    static void run(Options options) throws Exception {
        var runs = options.list("db", "h2,mariadb").stream()
                .<Callable<String>>map(kind -> () -> rounds(kind, options))
                .toList();
        for (var run : Executors.newCachedThreadPool().invokeAll(runs)) say(run.get());
    }

    private static String rounds(String kind, Options options) throws Exception {
        int rounds = options.number("rounds", 50);
        var random = new Random();
        try (var site = new Site(kind, options)) {
            var server = site.server().withJvmOptions(Site.SHORT_LIVED).start();
            var writers = new Writers(Client.owner(server.address()));
            for (int round = 1; round <= rounds; round++) {
                var began = Instant.now();
                boolean databaseToo = !site.isEmbedded() && round % 2 == 0;
                writers.begin();
                writers.awaitProgress();
                Thread.sleep(random.nextInt(LONGEST_MILLIS));
                server.kill();
                if (databaseToo) site.mariaDb().kill();
                assertThat(writers.awaitFailures()).noneMatch(Client.Refused.class::isInstance);
                if (databaseToo) site.mariaDb().start();
                server.start();
                writers.check();
                say(kind + ": round " + round + (databaseToo ? ", with MariaDB killed too, " : " ") + "took "
                        + Duration.between(began, Instant.now()).toMillis() + " ms");
            }
            return kind + ": " + rounds + " kills; " + writers.summary()
                    + (site.isEmbedded() ? "; the file has " + (Files.size(site.file()) >> 20) + " MB" : "");
        }
    }
}
