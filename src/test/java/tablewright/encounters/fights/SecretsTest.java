package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;

import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Entrances;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.live.Roster;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.rules.RuleBook;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.EventStream;

/** Two states that differ only in secrets give a player the same bytes: on pages, in events and through the API. */
@QuarkusTest
class SecretsTest {
    private static final Map<String, Object> VESHKA =
            Map.of("creature", "assassin", "hidden", true, "shownAs", "Veshka");

    private static List<String> allThatThePlayerGets(Tabletop table) {
        String fight = "/fights/" + table.id;
        var pages = Stream.of(
                        fight, fight + "/board", fight + "/log", table.group.page(""), table.group.page("/fights"))
                .map(path -> table.player
                        .page()
                        .get(path)
                        .then()
                        .statusCode(200)
                        .extract()
                        .asString());
        var calls = Stream.of(table.api(), table.api() + "/log", table.group.api("/fights"))
                .map(path -> table.player
                        .api()
                        .get(path)
                        .then()
                        .statusCode(200)
                        .extract()
                        .asString());
        return Stream.concat(pages, calls).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed", "speed-revised"})
    void secretChangesReachNoPlayer(String preset) throws Exception {
        var table = new Tabletop(preset)
                .against(foes("ogre", 1), VESHKA, Map.of("creature", "goblin", "hidden", true))
                .inOrder("Mira", "Ogre", "Veshka", "Goblin");
        table.damage("Ogre", 1);
        var before = allThatThePlayerGets(table);
        long seen = table.seenBy(table.player).getLong("revision");

        try (var events = new EventStream(table.player, "/fights/" + table.id + "/events?seen=" + seen)) {
            table.command("set-hit-points", "target", table.idOf("Ogre"), "amount", 41);
            table.command("temporary-hit-points", "target", table.idOf("Ogre"), "amount", "2d6");
            table.command("add-effect", "target", table.idOf("Veshka"), "effect", "poisoned");
            table.command("set-initiative", "target", table.idOf("Veshka"), "amount", 2);
            table.command("settings", "target", table.idOf("Ogre"), "typesDice", true);
            for (int i = 0; i < FightLog.RECENT_LINES; i++) {
                table.damage("Veshka", 1);
            }
            table.command("undo");
            table.command("remove", "target", table.idOf("Goblin"));

            assertThat(allThatThePlayerGets(table)).isEqualTo(before);
            table.command("reveal", "target", table.idOf("Veshka"));
            assertThat(events.next())
                    .as("the first event is the first that players may know of")
                    .isEqualTo("changed " + (seen + 1));
        }
        assertThat(String.join("", before)).doesNotContain("Veshka", "Goblin", "goblin");
        assertThat(String.join("", allThatThePlayerGets(table)))
                .contains("Veshka")
                .doesNotContain("Assassin", "assassin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed-revised"})
    void wavesAndHiddenTokensReachNoPlayer(String preset) {
        var table = new Tabletop(preset)
                .onAMap(
                        Tabletop.at("ogre", false, "", new Square(9, 9)),
                        Tabletop.at("assassin", true, "", new Square(2, 2)),
                        Tabletop.at("wolf", false, "The pack", new Square(3, 3)),
                        Tabletop.at("ghoul", true, "From below", new Square(4, 4)))
                .inOrder("Mira", "Ogre");
        if (preset.equals("speed-revised")) table.choose("Mira", "move");
        table.choose("Mira", "move");
        var before = allThatThePlayerGets(table);

        table.command("place", "target", table.idOf("Assassin"), "square", "B2");
        table.command("bot-plays", "target", table.idOf("Assassin"));
        table.command("dismiss-rulings");

        assertThat(allThatThePlayerGets(table)).isEqualTo(before);
        assertThat(String.join("", before).toLowerCase(Locale.ROOT))
                .doesNotContain("assassin", "wolf", "ghoul", "the pack", "from below", "the ford");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed-revised"})
    void hiddenArrivalsAndTheirUndoingReachNoPlayer(String preset) {
        var table = new Tabletop(preset)
                .against(foes("goblin", 2), Map.of("creature", "ghoul", "hidden", true, "wave", "From below"))
                .inOrder("Mira");
        if (preset.equals("speed-revised")) table.choose("Mira", "action");
        table.choose("Mira", "attack-0");
        var before = allThatThePlayerGets(table);

        table.command("join", "wave", "From below");
        table.command("join", "creature", "goblin", "hidden", true);
        assertThat(allThatThePlayerGets(table)).isEqualTo(before);
        table.command("undo");
        table.command("undo");
        assertThat(allThatThePlayerGets(table)).isEqualTo(before);
    }

    @Test
    void aCreaturesTraitsAndWhatItHasLeftOfThemStayWithTheDm() {
        var table = new Tabletop("all")
                .against(
                        Map.of("creature", "adult-red-dragon", "shownAs", "Shadow"),
                        Map.of("creature", "troll", "shownAs", "Brute"),
                        Map.of("creature", "werewolf", "shownAs", "Woodcutter"))
                .inOrder("Mira");
        table.command("damage", "target", table.idOf("Brute"), "amount", "1 fire");

        assertThat(String.join("", allThatThePlayerGets(table)).toLowerCase(Locale.ROOT))
                .contains("shadow", "brute", "woodcutter")
                .doesNotContain("dragon", "troll", "werewolf", "legendary", "breath", "regenerat", "shapechang");
    }

    /** The same combatants with the same ids and dice, once with a hidden goblin among them and once without. */
    @Test
    void aHiddenCreatureLeavesNoTraceEvenOnItsOwnTurn() {
        for (String preset : List.of("standard", "speed-revised")) {
            assertThat(playerViewOf(preset, true)).isEqualTo(playerViewOf(preset, false));
        }
    }

    private static PlayerView playerViewOf(String preset, boolean withHidden) {
        var kinds = Stream.of(Figurine.hero("Mira"), Figurine.monster("Goblin").dexterity(30))
                .map(it -> new Roster.Kind(it.wielding(Gear.DAGGER).statBlock(), "", 0, List.of()))
                .toList();
        var entrants = new ArrayList<>(List.of(
                new Roster.Entrant("mira", "Mira", Side.PARTY, 0, Entrances.plain()),
                new Roster.Entrant("seen", "Goblin", Side.FOES, 1, Entrances.plain())));
        if (withHidden) {
            entrants.add(1, new Roster.Entrant("secret", "Goblin", Side.FOES, 1, Entrances.hidden()));
        }
        var roster = new Company(new Roster(
                RuleBook.preset(preset).choices(), withHidden ? "An ambush" : "", null, List.of(), kinds, entrants));
        var opening = roster.muster().save();
        RandomGenerator alwaysTheSame = () -> 0;
        var live = LiveFight.start(roster, opening, Map.of(), alwaysTheSame);
        var logged = live.entries().stream()
                .flatMap(it -> LogLine.of(it.lines(), it.undone(), false).stream())
                .toList();
        return PlayerView.of(
                tablewright.encounters.fights.views.Scene.of(roster, live.progress()), "mira"::equals, logged);
    }

    @Test
    void aHiddenAttackerIsUnseenAndThenKnownByTheNextNumber() {
        var table = new Tabletop("speed")
                .against(foes("goblin", 2), Map.of("creature", "goblin", "count", 2, "hidden", true))
                .inOrder("Goblin B");
        assertThat(table.seenBy(table.player).getList("combatants.name"))
                .containsExactlyInAnyOrder("Mira", "Goblin 1", "Goblin 2");

        table.choose("Goblin B", "attack-1");

        var seen = table.seenBy(table.player);
        assertThat(seen.getList("combatants.name"))
                .containsExactlyInAnyOrder("Mira", "Goblin 1", "Goblin 2", "Goblin 3");
        assertThat(seen.getList("log.text")).contains("Goblin 3 appears.", "Mira is unaware, and has no defense.");
        assertThat(seen.getList("combatants.findAll { it.side == 'foes' }.hitPoints"))
                .containsOnlyNulls();
    }

    @Test
    void aPlayerCannotTellAHiddenCreaturesIdFromNonsense() {
        var table = new Tabletop("standard").against(foes("orc", 1), VESHKA);

        assertThat(table.send(table.player, "damage", "target", table.idOf("Veshka"), "amount", 1)
                        .asString())
                .isEqualTo(table.send(table.player, "damage", "target", "00000000", "amount", 1)
                        .asString());
        assertThat(ok(table.player.api().get(table.api())).getList("combatants.name"))
                .doesNotContain("Veshka");
    }
}
