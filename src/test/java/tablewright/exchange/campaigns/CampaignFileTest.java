package tablewright.exchange.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.rows.ArchiveDownload;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Zips;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class CampaignFileTest {
    /** Files that releases have written. None is ever changed or removed. */
    private static final List<String> RELEASED = List.of("release-1.zip");

    /** The server that writes one of those counts each table's ids from a million of its own, above this. */
    private static final long RELEASED_IDS = 700_000_000;

    /** Tables that no campaign file has, and why. */
    private static final Map<String, String> LEFT_OUT = Map.of(
            "account|credential|one_time_link|tv_link", "secrets of one server",
            "campaign_member|vacant_seat|vacant_seat_character", "the manifest lists the people",
            "live_channel", "the manifest has the one revision that matters",
            "item|item_change", "built in",
            "command_key|last_restore|import_.*", "work in progress on one server");

    private static Saga saga;
    private static byte[] file;

    @Inject
    DataSource database;

    @Inject
    Contents contents;

    private Person newDm;
    private Group copy;

    @BeforeEach
    void playOnce() {
        newDm = Person.create("Dana");
        if (saga != null) return;
        saga = new Saga();
        file = export(saga.group);
    }

    @Test
    void everyTableAndColumnIsExportedOrListedAsLeftOut() throws SQLException {
        var schema = Schema.of(database);
        var parts = contents.in(schema);
        var exported = parts.stream().map(Contents.Part::name).toList();

        assertThat(schema.tables().keySet())
                .as("tables that need a CampaignTables bean, or a line in LEFT_OUT")
                .allMatch(it ->
                        exported.contains(it) != LEFT_OUT.keySet().stream().anyMatch(it::matches));
        for (var part : parts) {
            assertThat(part.table().columns().keySet())
                    .isEqualTo(part.sql().columns().keySet());
            part.table().columns().forEach((column, how) -> {
                boolean looksLikeAnId = part.sql().references().containsKey(column)
                        || (column.endsWith("_id") && !column.matches("combatant_id|(last_)?group_id"));
                if (looksLikeAnId)
                    assertThat(how).as(part.name() + "." + column).isNotInstanceOf(Passage.Plain.class);
            });
        }
        assertThat(new Leaves(file).ids)
                .as("the saga has a row in each")
                .allSatisfy((table, rows) -> assertThat(rows).as(table).isNotEmpty());
    }

    @Test
    void aRoundTripChangesNothingButIds() {
        bringIn(file);

        assertSameButForIds(new Leaves(file), new Leaves(export(copy)));
    }

    @Test
    void theFileHoldsNothingThatSignsAnybodyIn() {
        String all = String.join("", Zips.unzip(file).values());

        assertThat(all)
                .contains(saga.pat.name())
                .doesNotContain(
                        "$2a$", saga.group.joinPath().substring("/join/".length()), Secrets.hash(saga.dm.token()));
        saga.pat.api().get(saga.group.api("/export")).then().statusCode(403);
        newDm.api().get(saga.group.api("/export")).then().statusCode(404);
    }

    @Test
    void playersComeBackAndGoOnInMidActionWhileTheOriginalStaysAsItIs() {
        bringIn(file);
        // A second move before anybody has come back still knows who they were.
        bringIn(export(copy));
        var pat = comeBackAs(saga.pat);
        var robin = comeBackAs(saga.robin);
        assertThat(get("/vacant-seats").getList("")).isEmpty();

        var spell = Saga.send(pat, "GET", copy.api("/history"), "").setRootPath("find { it.state == 'waiting' }");
        String answer = "{'question': '%s', 'choice': '%s'}"
                .formatted(
                        spell.getString("questions[0].id"),
                        spell.getString("questions[0].options.find { it.label.startsWith('Ilsa') }.key"));
        var healed = Saga.send(pat, "POST", copy.api("/history/" + spell.getLong("id") + "/answers"), answer);
        assertThat(healed.getString("lines")).doesNotContain("started again");
        assertThat(character("Ilsa").getInt("hitPoints")).isGreaterThanOrEqualTo(1 + 2 + 3);

        long fight = get("/fights").getLong("[0].id");
        var board = Saga.send(robin, "GET", "/api/fights/" + fight, "");
        long original = Saga.send(saga.dm, "GET", saga.group.api("/fights"), "").getLong("[0].id");
        assertThat(board.getList("log"))
                .isEqualTo(Saga.send(saga.robin, "GET", "/api/fights/" + original, "")
                        .getList("log"));
        int arrows = arrows();
        Saga.order(
                robin,
                fight,
                "{'type': 'answer', 'question': '%s', 'dice': ['1']}".formatted(board.getString("questions[0].id")));
        Saga.order(newDm, fight, "{'type': 'end-fight'}");
        assertThat(arrows()).as("of two arrows, one is found again").isEqualTo(arrows - 1);
        Saga.order(newDm, fight, "{'type': 'undo'}");
        assertThat(arrows()).isEqualTo(arrows);

        assertThat(new Leaves(export(saga.group)).values).isEqualTo(new Leaves(file).values);
    }

    @Test
    void whatWasDoneBeforeTheMoveCanBeTakenBackAfterIt() {
        bringIn(file);
        int gold = character("Ilsa").getInt("coins.gp");

        long copying = get("/history").getLong("find { it.title.contains('Illusory Script') }.id");
        Saga.send(newDm, "POST", copy.api("/history/" + copying + "/take-back"), "{}");
        Saga.send(newDm, "POST", copy.api("/downtime/undo"), "{}");

        assertThat(character("Ilsa").getInt("coins.gp")).isEqualTo(gold + 50);
        String fishing = get("/downtime/activities").getString("[0].key");
        Saga.send(newDm, "PUT", copy.api("/downtime/activities/" + fishing), "{'name': 'Angling', 'time': 20}");
        assertThat(new Leaves(export(saga.group)).values).isEqualTo(new Leaves(file).values);
    }

    @Test
    void aPlayerTakesOneSeatAndOnlyTheDmSeatsOthers() {
        bringIn(file);
        var pat = comeBackAs(saga.pat);
        var stranger = copy.join();
        String robins = copy.api("/vacant-seats/" + get("/vacant-seats").getLong("[0].id"));

        pat.api().body("{}").post(robins).then().statusCode(404);
        pat.api()
                .body(Map.of("accountId", stranger.accountId()))
                .post(robins)
                .then()
                .statusCode(403);
        pat.api().delete(robins).then().statusCode(403);
        newDm.api()
                .body(Map.of("accountId", saga.robin.accountId()))
                .post(robins)
                .then()
                .statusCode(400);
        newDm.api()
                .body(Map.of("accountId", stranger.accountId()))
                .post(robins)
                .then()
                .statusCode(204);

        assertThat(get("/characters").getLong("find { it.name == 'Bram' }.playerAccountId"))
                .isEqualTo(stranger.accountId());
        saga.robin.api().get(copy.api("")).then().statusCode(404);
    }

    @Test
    void aFileThatNamesRowsOutsideItselfIsRefusedWhole() {
        var victim = Group.create();
        String image = new Leaves(file).ids.get("map_image").get(0);

        assertRefused(
                "holder",
                it -> it.replaceFirst("\"campaign_id\":\\d+", "\"campaign_id\":" + victim.id()),
                "row 1 of holder refers to a row of campaign that is not in the file");
        assertRefused(
                "history_entry",
                it -> it.replaceFirst("campaignId\\\\\":\\d+", "campaignId\\\\\":" + victim.id()),
                "refers to a row of campaign");
        assertRefused("fight_roster", it -> it.replace(image, Secrets.random()), "refers to a row of map_image");
        assertRefused("fight", it -> it.replaceFirst("\"roster_key\":\"", "$0x"), "refers to a row of fight_roster");
        assertRefused(
                "character_pack",
                it -> it.replaceFirst("(lineId\\\\\":)(\\d+)", "$1\\\\\"$2\\\\\""),
                "cannot be read in its pack");
        assertThat(newDm.api().get("/api/campaigns").jsonPath().getList("")).isEmpty();
    }

    @Test
    void aMentionOfARowOutsideTheFileLeadsNowhere() {
        var files = Zips.unzip(file);
        files.put("tables/ledger_line.jsonl", "");
        files.put("tables/posting.jsonl", "");
        bringIn(Zips.zip(files));

        assertThat(new Leaves(export(copy)).values)
                .extractingFromEntries(it -> it.getKey().matches(".*/(lineId|ledgerLine)")
                        ? it.getValue().asLong()
                        : 0)
                .allMatch(it -> (Long) it <= 0)
                .anyMatch(it -> (Long) it < 0);
    }

    @Test
    void rowsThatCouldNotBePlayedAreRefused() {
        assertRefused("campaign", it -> "", "it holds no campaign");
        assertRefused("campaign", it -> it + it, "the limit is 1 rows of campaign");
        assertRefused(
                "campaign", it -> it.replaceFirst("acless", "lasers"), "row 1 of campaign cannot be read in its rules");
        assertRefused("holder", it -> it + it, "has an id that is not above the one before it");
        assertRefused("stack", it -> it.replaceFirst("\"id\":(\\d+)", "$0,\"inside\":$1"), "in a circle");
        assertRefused(
                "own_spell",
                it -> it.replace("\"format_version\":1", "\"format_version\":2"),
                "unless by a newer version");
        assertRefused("shop", it -> it.replace("Olga", "O".repeat(99)), "a row of shop has a value that is too long");
        assertThat(newDm.api().get("/api/campaigns").jsonPath().getList("")).isEmpty();
    }

    @Test
    void everyReleasedFileOpensWholeWithAllOfItsIdsMapped() throws IOException {
        for (String name : RELEASED) {
            byte[] released;
            try (var in = CampaignFileTest.class.getResourceAsStream("/campaign-files/" + name)) {
                released = in.readAllBytes();
            }
            bringIn(released);

            var now = new Leaves(export(copy));
            new Leaves(released)
                    .ids.forEach((table, rows) ->
                            assertThat(now.ids.get(table)).as(table).hasSameSizeAs(rows));
            assertThat(now.values)
                    .allSatisfy((place, value) -> assertThat(
                                    value.isNumber() && value.asLong() / 100_000_000 == RELEASED_IDS / 100_000_000)
                            .as("%s is still %s", place, value)
                            .isFalse());
            assertThat(character("Mira").getInt("level")).isEqualTo(5);
            assertThat(get("/journal").getString("")).contains("The traitor");
            assertThat(get("/creatures?source=own").getString("[0].name")).isEqualTo("Ogre of Ærø 🐉");
            for (var page : List.of("", "/characters", "/encounters", "/inventories", "/downtime", "/shops")) {
                newDm.page().get(copy.page(page)).then().statusCode(200);
            }
            var fights = get("/fights").getList("id", Long.class);
            Saga.order(newDm, fights.get(0), "{'type': 'undo'}");
            assertThat(Saga.send(newDm, "GET", "/api/fights/" + fights.get(1), "")
                            .getString("winner"))
                    .isEqualTo("party");
        }
    }

    /** For a release that changes what is stored: run this alone, on H2, and add the file to {@link #RELEASED}. */
    @Test
    @EnabledIfEnvironmentVariable(named = "RELEASE_FILE", matches = ".+")
    void writeThisReleasesFile() throws IOException, SQLException {
        long first = RELEASED_IDS;
        try (var connection = database.getConnection();
                var sql = connection.createStatement()) {
            for (var part : contents.in(Schema.of(connection))) {
                first += 1_000_000;
                if (part.isNumbered())
                    sql.execute("ALTER TABLE " + part.name() + " ALTER COLUMN id RESTART WITH " + first);
            }
        }
        byte[] written = export(new Saga().group);
        assertThat(Files.write(Path.of(System.getenv("RELEASE_FILE")), written)).isNotEmptyFile();
    }

    /** Two values may differ only as an id differs from that of the row which is at the same place in the copy. */
    private static void assertSameButForIds(Leaves before, Leaves after) {
        assertThat(after.values.keySet()).isEqualTo(before.values.keySet());
        var renumbered = new HashSet<List<String>>();
        before.ids.forEach((table, ids) -> IntStream.range(0, ids.size())
                .forEach(i ->
                        renumbered.add(List.of(ids.get(i), after.ids.get(table).get(i)))));
        before.values.forEach((place, was) -> {
            var is = after.values.get(place);
            boolean isGone = was.isNumber()
                    && is.asLong() == -was.asLong()
                    && place.matches("(posting|character_pack|history_entry)/.*");
            if (is.equals(was) || isGone || place.matches(".*(account_id|/note_key|/stamp)")) return;
            assertThat(renumbered).as(place).contains(List.of(was.asText(), is.asText()));
        });
    }

    private Person comeBackAs(Person former) {
        var player = copy.join();
        long seat = Saga.send(player, "GET", copy.api("/vacant-seats"), "")
                .getLong("find { it.name == '" + former.name() + "' }.id");
        player.api().body("{}").post(copy.api("/vacant-seats/" + seat)).then().statusCode(204);
        return player;
    }

    private int arrows() {
        return get("/inventories/" + character("Bram").getLong("inventoryId"))
                .getInt("stacks.find { it.name.startsWith('Arrow') }.quantity");
    }

    private JsonPath character(String name) {
        return Saga.send(
                newDm,
                "GET",
                "/api/characters/" + get("/characters").getLong("find { it.name == '" + name + "' }.id"),
                "");
    }

    private JsonPath get(String path) {
        return Saga.send(newDm, "GET", copy.api(path), "");
    }

    private void assertRefused(String table, UnaryOperator<String> edit, String cause) {
        upload(Zips.edited(file, "tables/" + table + ".jsonl", edit))
                .then()
                .statusCode(400)
                .body("detail", containsString(cause));
    }

    private void bringIn(byte[] archive) {
        var answer = upload(archive);
        assertThat(answer.statusCode()).as(answer.asString()).isEqualTo(200);
        copy = new Group(answer.jsonPath().getLong("id"), newDm);
    }

    private Response upload(byte[] archive) {
        return newDm.api().contentType(ArchiveDownload.ZIP).body(archive).post("/api/campaigns/archive");
    }

    static byte[] export(Group group) {
        return group.dm()
                .api()
                .get(group.api("/export"))
                .then()
                .statusCode(200)
                .extract()
                .asByteArray();
    }
}
