package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.encounters.fights.live.Entry;
import tablewright.encounters.fights.views.LogLine;
import tablewright.platform.api.LiveUpdates;
import tablewright.rules.fight.Line;
import tablewright.testing.Group;

/** What a server remembers of a fight between requests is never out of date. */
@QuarkusTest
class KeptInMemoryTest {
    private final Tabletop table =
            new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira");

    @Inject
    FightLog log;

    @Inject
    LiveUpdates updates;

    @Test
    void aPlaceFollowsTheCharactersPlayerTheRoleAndTheRemoval() {
        // With a second campaign, the removal leaves the sign-in valid.
        Group.create().join(table.player);
        var person = table.group.page("/people/" + table.player.accountId());
        assertThat(playersBoard()).contains("Tools for Mira");

        var recast = Map.of("accountId", table.dm.accountId());
        Tabletop.ok(table.dm.api().body(recast).put("/api/characters/" + table.character + "/player"));
        assertThat(playersBoard()).doesNotContain("Tools for Mira");

        table.dm.page().post(person + "/role?role=DM");
        assertThat(playersBoard()).contains("End the fight");
        table.dm.page().post(person + "/role?role=PLAYER");
        assertThat(playersBoard()).doesNotContain("End the fight");

        table.dm.page().post(person + "/remove");
        table.player.page().get("/fights/" + table.id + "/board").then().statusCode(404);
    }

    @Test
    void theEndOfTheLogIsWhatTheDatabaseHolds() {
        assertLogsAreStored();
        table.damage("Ogre", 3);
        assertLogsAreStored();
        table.command("undo");
        assertLogsAreStored();

        // As another instance would.
        QuarkusTransaction.requiringNew().run(() -> {
            var line = new Line(Line.Kind.DEED, "fight.log", "From elsewhere", false);
            log.append(table.id, List.of(new Entry(Entry.Cause.NOTICE, 1, null, List.of(line), false)));
            updates.bump(List.of(Place.channel(table.id, true), Place.channel(table.id, false)));
        });
        Tabletop.ok(table.send(table.dm, "end-turn"));
        assertLogsAreStored();
    }

    private String playersBoard() {
        return table.player.page().get("/fights/" + table.id + "/board").asString();
    }

    private void assertLogsAreStored() {
        for (var viewer : List.of(table.dm, table.player)) {
            var stored = QuarkusTransaction.requiringNew().call(() -> log.recent(table.id, viewer.equals(table.dm)));
            assertThat(table.seenBy(viewer).getList("log", LogLine.class)).isEqualTo(stored);
        }
    }
}
