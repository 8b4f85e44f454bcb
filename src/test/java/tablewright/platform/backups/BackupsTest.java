package tablewright.platform.backups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.elytron.security.common.BcryptUtil;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.rows.ArchiveDownload;
import tablewright.platform.api.rows.DatabaseSnapshot;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Zips;
import tablewright.testing.Chromium;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** These copy the whole database several times, so they run first, while it is small. */
@QuarkusTest
@Order(1)
class BackupsTest {
    @Inject
    DataSource database;

    @Inject
    BackupFolder folder;

    @Inject
    LastRestore lastRestore;

    private Group group;
    private Person owner;

    @BeforeEach
    void signIn() {
        group = Group.create();
        owner = Owner.signIn();
    }

    @AfterEach
    void emptyTheFolder() throws IOException {
        for (var backup : folder.list()) folder.delete(backup);
    }

    @Test
    void aRestoreBringsBackEveryRowAndKeepsWhatWasThere() throws Exception {
        long fight = startAFight();
        var then = everyRow();
        byte[] file = download(backUp());
        var latecomer = group.join();
        command(fight, "auto-play");
        var now = everyRow();
        assertThat(now).isNotEqualTo(then);

        String safetyCopy = restore(upload(file).path("name"));

        assertThat(everyRow()).isEqualTo(then);
        latecomer.api().get("/api/campaigns").then().statusCode(401);
        command(fight, "end-turn");
        assertThat(Group.create().id()).isGreaterThan(group.id());

        restore(safetyCopy);
        assertThat(everyRow()).isEqualTo(now);
    }

    @Test
    void aRestoreThatFailsAtItsLastTableChangesNothing() throws Exception {
        byte[] file = download(backUp());
        String orphan = "{\"campaign_id\":987654321,\"secret\":\"0\"}\n";
        String name = upload(Zips.edited(file, "tables/tv_link.jsonl", it -> it + orphan))
                .path("name");
        startAFight();
        var before = everyRow();
        String stamp = lastRestore.stamp();

        owner.api()
                .post("/api/backups/" + name + "/restore")
                .then()
                .statusCode(400)
                .body("detail", containsString("a row of tv_link repeats another, or refers to one that is not there"));

        assertThat(everyRow()).isEqualTo(before);
        assertThat(lastRestore.stamp()).isEqualTo(stamp);
        startAFight();
    }

    @Test
    void aBackupOfAnOlderSchemaFromAnotherServerIsRestored() {
        String hash = BcryptUtil.bcryptHash(owner.password(), 4);
        var files = Map.of(
                "manifest.json", """
                {"format": "tablewright-backup", "version": 1, "schema": 2, "created": "2030-01-31T18:00:00Z",
                 "tables": ["account", "campaign", "campaign_member"]}""",
                "tables/account.jsonl", """
                {"id": 900000, "name": "Owner", "name_key": "owner", "password_hash": "%s", "owner": true}""".formatted(hash),
                "tables/campaign.jsonl", """
                {"id": 900000, "name": "Long Ago", "founder_id": 900000, "join_code": "old", "rules_version": 0,
                 "rules": "{\\"options\\": {}, \\"addOns\\": [], \\"settings\\": {}}"}""",
                "tables/campaign_member.jsonl", """
                {"id": 1, "campaign_id": 900000, "account_id": 900000, "role": "DM"}""");

        String safetyCopy = restore(upload(Zips.zip(files)).path("name"));
        var earlierSignIn = owner;
        owner = Owner.signIn();
        try {
            earlierSignIn.api().get("/api/backups").then().statusCode(401);
            owner.api().get("/api/campaigns").then().body("name", equalTo(List.of("Long Ago")));
            owner.api().get("/api/campaigns/900000/items/dagger").then().body("costCopper", equalTo(200));
            assertThat(Group.create(owner, "standard").id()).isGreaterThan(900_000);
        } finally {
            restore(safetyCopy);
        }
    }

    @Test
    void aSnapshotSeesNoLaterChangeInAnyTable() throws Exception {
        try (var snapshot = DatabaseSnapshot.of(database)) {
            var schema = Schema.of(snapshot.database());
            long fight = startAFight();

            assertThat(schema.table("fight").list(snapshot.database(), "WHERE id = " + fight))
                    .isEmpty();
        }
        try (var connection = database.getConnection()) {
            assertThat(connection.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_READ_COMMITTED);
        }
    }

    @Test
    void nobodyButTheOwnerReachesThem() {
        String name = backUp();
        var dm = group.dm();

        for (var root : List.of("/backups", "/api/backups")) {
            Supplier<RequestSpecification> request = root.startsWith("/api") ? dm::api : dm::htmx;
            assertThat(Stream.of(
                            request.get().accept("*/*").get(root),
                            request.get().post(root),
                            request.get().get(root + "/" + name),
                            request.get().post(root + "/" + name + "/restore"),
                            request.get()
                                    .contentType(ArchiveDownload.ZIP)
                                    .body(new byte[1])
                                    .post(root + "/archive")))
                    .extracting(Response::statusCode)
                    .containsOnly(403);
        }
        dm.htmx().post("/backups/" + name + "/delete").then().statusCode(403);
        dm.api().delete("/api/backups/" + name).then().statusCode(403);
        owner.api().get("/api/backups/..%2Fdb.mv.db").then().statusCode(404);
        owner.api().delete("/api/backups/" + name).then().statusCode(204);
        owner.api().get("/api/backups/" + name).then().statusCode(404);
    }

    @Test
    void theOwnerRestoresFromAPageAndOpenPagesStartAfresh() throws IOException {
        var drawnBefore = group.dm().htmx();
        try (var chromium = Chromium.open()) {
            var laptop = chromium.laptop(owner);
            laptop.onDialog(Dialog::accept);
            laptop.navigate("/backups");
            laptop.getByRole(AriaRole.BUTTON).getByText("Back up now").click();
            laptop.waitForURL("**/backups?latest=*");
            group.dm().htmx().formParam("name", "A Mistake").post(group.page("/name"));
            var phone = chromium.phone(group.dm());
            phone.waitForResponse("**/events?*", () -> phone.navigate(group.page("")));

            laptop.getByLabel("Backup file")
                    .setInputFiles(folder.fileOf(folder.list().get(0)));
            laptop.locator("[data-archive] > button").click();
            laptop.locator("li:has-text('Uploaded') button:has-text('Restore')").click();

            PlaywrightAssertions.assertThat(laptop.locator(".notice.good")).containsText("The backup is restored");
            PlaywrightAssertions.assertThat(phone.locator("a.place")).hasText("The Salt Road");
            Chromium.screenshot(laptop, "backups");
            laptop.setViewportSize(390, 844);
            Chromium.screenshot(laptop, "backups-phone");
            Chromium.assertAccessible(laptop);
        }
        drawnBefore
                .formParam("name", "Too Late")
                .post(group.page("/name"))
                .then()
                .statusCode(403);
    }

    @Test
    void aBadUploadIsNotKept() throws IOException {
        byte[] file = download(backUp());

        upload(Arrays.copyOf(file, file.length / 2)).then().statusCode(400).body("detail", containsString("cut short"));

        assertThat(folder.list()).extracting(Backup::reason).doesNotContain(Backup.Reason.UPLOADED);
    }

    private long startAFight() {
        var sides = Map.of(
                "party", List.of(Map.of("creature", "guard", "count", 1)),
                "foes", List.of(Map.of("creature", "goblin", "count", 1)));
        return group.dm()
                .api()
                .body(sides)
                .post(group.api("/fights"))
                .jsonPath()
                .getLong("id");
    }

    private void command(long fight, String type) {
        group.dm()
                .api()
                .body(Map.of("type", type))
                .post("/api/fights/" + fight + "/commands")
                .then()
                .statusCode(200);
    }

    private String backUp() {
        return owner.api().post("/api/backups").then().statusCode(200).extract().path("name");
    }

    private byte[] download(String name) {
        return owner.api()
                .get("/api/backups/" + name)
                .then()
                .header("Content-Disposition", containsString(name))
                .extract()
                .asByteArray();
    }

    private Response upload(byte[] file) {
        return owner.api().contentType(ArchiveDownload.ZIP).body(file).post("/api/backups/archive");
    }

    private String restore(String name) {
        return owner.api()
                .post("/api/backups/" + name + "/restore")
                .then()
                .statusCode(200)
                .extract()
                .path("name");
    }

    /** Read with plain SQL, and not as a backup reads. Channels are left out, because a restore moves them all on. */
    private Map<String, List<String>> everyRow() throws SQLException {
        var tables = new TreeMap<String, List<String>>();
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            var names = new TreeSet<>(Schema.of(connection).tables().keySet());
            names.removeIf(it -> it.matches("live_channel|last_restore|credential|one_time_link|import_.*"));
            for (String name : names) {
                var rows = new ArrayList<String>();
                try (var found = statement.executeQuery("SELECT * FROM " + name)) {
                    while (found.next()) rows.add(valuesOf(found));
                }
                Collections.sort(rows);
                tables.put(name, rows);
            }
        }
        return tables;
    }

    private static String valuesOf(ResultSet row) throws SQLException {
        var values = new StringJoiner("|");
        var columns = row.getMetaData();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            values.add(
                    columns.getColumnName(i).equals("jpeg")
                            ? HexFormat.of().formatHex(row.getBytes(i))
                            : row.getString(i));
        }
        return values.toString();
    }
}
