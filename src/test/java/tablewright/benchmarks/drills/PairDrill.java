package tablewright.benchmarks.drills;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.benchmarks.drills.Drills.say;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import tablewright.benchmarks.Client;
import tablewright.benchmarks.ServerProcess;
import tablewright.characters.Sheets;
import tablewright.exchange.imports.Fixtures;
import tablewright.testing.Html;

/** Two instances on one MariaDB: the DM on one and a player on the other, and then both through nginx. */
final class PairDrill {
    private static final int TIMED_CHANGES = 10;

    private final Client dm;
    private final Client dmElsewhere;
    private final Client player;
    private final String campaign;
    private final String there;

    private PairDrill(String here, String there, String playersName) throws IOException, InterruptedException {
        this.there = there;
        dm = Client.owner(here);
        dmElsewhere = dm.at(there);
        campaign = "/campaigns/"
                + dm.api("/api/campaigns", Map.of("name", "Pair", "preset", "standard"))
                        .get("id");
        var invitation = Html.find(dmElsewhere.page(campaign + "/people"), "(/join/\\w+)");
        player = new Client(here).enter(invitation, playersName).at(there);
        assertThat(player.page(campaign)).contains(playersName);
        say("Sign-ins, tokens and invitations made on one instance work on the other.");
    }

    static void run(Options options) throws Exception {
        try (var site = new Site("mariadb", options)) {
            var shared =
                    Map.of("TABLEWRIGHT_BACKUPS", site.folder.resolve("backups").toString());
            var first = site.server().withJvmOptions(Site.SHORT_LIVED).with(shared);
            var second = site.server().withJvmOptions(Site.SHORT_LIVED).with(shared);
            for (var start :
                    Executors.newCachedThreadPool().<ServerProcess>invokeAll(List.of(first::start, second::start)))
                start.get();
            say("Both started at once on an empty database.");
            new PairDrill(first.address(), second.address(), "Pat").all();
            var program = options.text("nginx", "");
            if (!program.isEmpty()) {
                say("== Through nginx");
                try (var proxy =
                        new Nginx(program, site.folder.resolve("nginx"), options.serverPort(), first, second)) {
                    var proxied = new PairDrill(proxy.address, proxy.address, "Sam");
                    proxied.all();
                    first.kill();
                    proxied.liveUpdates();
                    say("That was with one instance killed.");
                }
            }
            assertThat(first.log() + second.log()).doesNotContain("ERROR", "WARN");
        }
    }

    private void all() throws Exception {
        staticFiles();
        liveUpdates();
        image();
        keptInMemory();
        removal();
        backups();
    }

    private void staticFiles() throws Exception {
        String script = "(/platform/page.js[^\"]*)";
        assertThat(Html.find(dmElsewhere.page(campaign), script)).isEqualTo(Html.find(dm.page(campaign), script));
    }

    private void liveUpdates() throws Exception {
        var fight = startFight();
        var millis = new LongSummaryStatistics();
        try (var lines = player.events(fight + "/events?seen=-1")) {
            var revisions =
                    lines.filter(line -> line.startsWith("event:changed")).iterator();
            revisions.next();
            for (int change = 0; change < TIMED_CHANGES; change++) {
                var before = player.page(fight + "/board");
                var sent = Instant.now();
                dm.api("/api" + fight + "/commands", Map.of("type", "end-turn"));
                CompletableFuture.supplyAsync(revisions::next).get(30, TimeUnit.SECONDS);
                assertThat(player.page(fight + "/board")).isNotEqualTo(before);
                millis.accept(Duration.between(sent, Instant.now()).toMillis());
            }
        }
        say("The player had the DM's changes after " + millis.getMin() + " to " + millis.getMax() + " ms.");
    }

    private void image() throws Exception {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB), "png", png);
        var encounters = "/api" + campaign + "/encounters";
        var prepared = Map.of(
                "name", "Ford",
                "groups", List.of(Map.of("creature", "orc")),
                "map", Map.of("width", 10, "height", 5));
        var encounter = encounters + "/" + dm.api(encounters, prepared).get("id");
        dm.api(encounter + "/map/upload", png.toByteArray());
        dm.api("/api" + campaign + "/characters/paper", Sheets.fighter("Mira"));
        var fight = "/fights/" + dmElsewhere.api(encounter + "/start", Map.of()).get("fightId");
        var shown = player.download(Html.find(player.page(fight), "(" + campaign + "/map-images/[\\w-]+)"));
        assertThat(ImageIO.read(new ByteArrayInputStream(shown)).getWidth()).isEqualTo(200);
        say("The player sees the DM's uploaded map.");
    }

    /** Each is read on one instance, changed on the other, and read again. */
    private void keptInMemory() throws Exception {
        var api = "/api" + campaign;
        for (int round = 1; round <= 2; round++) {
            dm.api(api + "/imports", Fixtures.statBlock("Drilleel", 20 + round).getBytes(UTF_8));
            assertThat(eelsHitPoints(dmElsewhere)).isEqualTo(20 + round);
            dm.api(api + "/imports", ("name,cost,weight\nDrill bit," + round + " gp,1\n").getBytes(UTF_8));
            assertThat(dmElsewhere
                            .get(api + "/items?q=Drill")
                            .findValue("costCopper")
                            .asInt())
                    .isEqualTo(100 * round);
        }
        var hero = "/api/characters/"
                + dm.api(api + "/characters/paper", Sheets.fighter("Oda")).get("id");
        var before = dmElsewhere.get(hero).get("carriedPounds");
        var gift = Map.of("item", "crowbar");
        var stack = dm.once(hero, hero + "/items", gift);
        assertThat(dmElsewhere.once(hero, hero + "/items", gift)).isEqualTo(stack);
        assertThat(dmElsewhere.get(hero).get("carriedPounds").asInt()).isEqualTo(before.asInt() + 5);
        say("Creatures, items, sheets and idempotency keys agree.");
    }

    /** The guest has a campaign of their own, so that only their place in this one ends. */
    private void removal() throws Exception {
        var invitation = Html.find(dm.page(campaign + "/people"), "(/join/\\w+)");
        String name = "Guest of " + campaign;
        var guest = new Client(there).enter(invitation, name);
        guest.form("/campaigns", "name=Own&preset=standard");
        var board = startFight() + "/board";
        guest.page(board);
        for (var member : dm.get("/api" + campaign).get("members")) {
            if (member.get("name").asText().equals(name)) {
                dm.form(campaign + "/people/" + member.get("accountId") + "/remove", "");
            }
        }
        assertThatThrownBy(() -> guest.page(board)).hasMessageStartingWith("404");
        say("A player who is removed on one instance is refused by the other at once.");
    }

    private String startFight() throws Exception {
        var orcs = List.of(Map.of("creature", "orc"));
        return "/fights/"
                + dm.api("/api" + campaign + "/fights", Map.of("party", orcs, "foes", orcs))
                        .get("id");
    }

    private void backups() throws Exception {
        var name = dm.api("/api/backups", Map.of()).get("name").asText();
        dm.api(
                "/api" + campaign + "/imports",
                Fixtures.statBlock("Drilleel", 99).getBytes(UTF_8));
        assertThat(eelsHitPoints(dm)).isEqualTo(99);
        var later = dm.api("/api/campaigns", Map.of("name", "Later", "preset", "standard"));
        try (var lines = player.events(campaign + "/events?seen=-1")) {
            dmElsewhere.api("/api/backups/" + name + "/restore", Map.of());
            assertThat(CompletableFuture.supplyAsync(() -> lines.anyMatch("event:restored"::equals)))
                    .succeedsWithin(Duration.ofSeconds(30))
                    .isEqualTo(true);
        }
        assertThatThrownBy(() -> dm.get("/api/campaigns/" + later.get("id"))).hasMessageStartingWith("404");
        assertThat(eelsHitPoints(dm)).isEqualTo(22);
        // Until a change or its next poll, the other instance draws pages whose forms it would then refuse.
        dm.api("/api/campaigns", Map.of("name", "After", "preset", "standard"));
        say("A backup made on one instance is restored on the other, and open pages are told.");
    }

    private int eelsHitPoints(Client reader) throws IOException, InterruptedException {
        return reader.get("/api" + campaign + "/creatures?q=Drilleel")
                .at("/0/hitPoints")
                .asInt();
    }
}
