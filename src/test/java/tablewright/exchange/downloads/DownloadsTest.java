package tablewright.exchange.downloads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.Markdown;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class DownloadsTest {
    private static final String TAMSIN = Transfers.kept("character-1.json");

    private final Transfers dm = Transfers.newCampaign("standard");

    @Test
    void aCharacterComesBackAsItLeft() {
        String path = dm.save(TAMSIN);
        dm.order(path, Map.of("type", "add", "item", "wand-of-fear", "unidentified", true));
        String file = dm.export(path);
        var other = Transfers.newCampaign("standard");

        String arrived = other.save(file);
        other.send("", file).body("saved.path", contains(arrived));

        assertThat(other.export(arrived)).isEqualTo(file).contains("Glass eye", "both-hands", "wand-of-fear");
        other.by()
                .api()
                .get("/api" + arrived)
                .then()
                .body("abilities.str", equalTo(15 + 1))
                .body("maxHitPoints", equalTo(10 + 9 + 2 * 2))
                .body("speed", equalTo(45))
                .body("experience", equalTo(450))
                .body("coins.sp", equalTo(3));
    }

    @Test
    void campaignsThatDifferOnlyInSecretsGiveAPlayerTheSameFiles() {
        var pat = Person.create("Pat");
        var files = Stream.of("wand-of-fear", "wand-of-wonder")
                .map(wand -> {
                    var group = Group.create(dm.by(), "standard");
                    var keeper = new Transfers(group, dm.by());
                    var player = new Transfers(group, group.join(pat));
                    String path = player.save(TAMSIN);
                    keeper.order(path, Map.of("type", "add", "item", wand, "unidentified", true));
                    keeper.post("/items", Map.of("category", "gear", "hidden", true, "fields", Map.of("name", wand)));
                    int spy = keeper.post("/inventories", Map.of("kind", "npc", "name", wand))
                            .extract()
                            .path("id");
                    keeper.post("/inventories/" + spy + "/commands", Map.of("type", "add", "item", wand));
                    player.get("/exports/inventories.csv?holder=" + spy).statusCode(404);
                    player.get("/exports/ledger.csv?holder=" + spy).statusCode(404);
                    player.get("/exports" + keeper.save(TAMSIN.replace("Tamsin", "Other")))
                            .statusCode(403);
                    assertThat(keeper.export("/inventories.csv")).contains("Wand (really Wand of");
                    return Stream.of(path, "/catalog.csv", "/inventories.csv", "/ledger.csv")
                            .map(player::export)
                            .map(it -> it.replaceAll("[\\d-]{10} [\\d:]{8}", ""))
                            .toList();
                })
                .toList();

        assertThat(files.get(0)).isEqualTo(files.get(1));
        assertThat(files.get(0).get(2)).contains("\"Tamsin\",\"Wand\",1,");
    }

    @Test
    void aNameThatLooksLikeAFormulaStaysText() {
        String key = dm.post("/items", Map.of("category", "gear", "fields", Map.of("name", "=1+1", "cost", "5 cp")))
                .extract()
                .path("key");
        dm.order(dm.save(TAMSIN), Map.of("type", "add", "item", key));

        for (String table : List.of("/catalog.csv", "/inventories.csv", "/ledger.csv")) {
            assertThat(dm.export(table))
                    .startsWith("\uFEFF")
                    .contains("\"'=1+1\"")
                    .doesNotContain("\"=");
        }
    }

    @Test
    void theCatalogImportsAgain() {
        var source = Transfers.newCampaign("all");
        source.save(Transfers.kept("pack-1.json"));
        source.post("/items", Map.of("category", "gear", "fields", Map.of("name", "=1+1", "cost", "5 cp")));
        String pack = source.export("/pack.json");
        String table = source.export("/catalog.csv");

        source.send("", table).body("saved.findAll { !it.updated }", empty());
        dm.save(table.lines()
                .filter(it -> it.matches("\uFEFF.*|\"('=1\\+1|Eel spear)\",.*"))
                .collect(Collectors.joining("\n")));

        assertThat(source.export("/pack.json")).isEqualTo(pack);
        dm.get("/items/own-1-1").body("name", equalTo("=1+1")).body("costCopper", equalTo(5));
        assertThat(dm.export("/catalog.csv"))
                .contains("\"Eel spear\",\"Simple melee weapon\",\"\",2.5,3,1,\"\",\"1d6\",\"piercing\"");
    }

    @Test
    void aFightsLogKeepsNamesAsTextAndSecretsFromPlayers() {
        String name = "<b>[x](http://y) *z*";
        var player = dm.asNewPlayer();
        String hero = player.save(TAMSIN.replace("Tamsin", name)).replace("/characters/", "");
        int fight = dm.post(
                        "/fights",
                        Map.of(
                                "party", List.of(Map.of("character", hero)),
                                "foes", List.of(Map.of("creature", "rat"), Map.of("creature", "imp", "hidden", true))))
                .extract()
                .path("id");

        String log = "/api/fights/" + fight + "/log.md";

        assertThat(dm.by().api().get(log).asString()).contains("## Round 1", "Imp", "*(secret)*");
        assertThat(Markdown.html(player.by().api().get(log).asString()).getValue())
                .contains("&lt;b&gt;[x](http://y) *z*")
                .doesNotContain("Imp", "<a", "<em>");
        Person.create().api().get(log).then().statusCode(404);
    }
}
