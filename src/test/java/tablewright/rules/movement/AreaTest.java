package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

class AreaTest {
    private static final BattleMap FIELD = BattleMap.empty(30, 30);

    private final Figurine mira = hero("Mira").at(0, 5);

    private List<String> caught(Scene scene, Area area, Table table) {
        return scene.fight().geometry().aimed(scene.fight(), scene.the(mira), "Blast", area, table).caught().stream()
                .map(Combatant::name)
                .toList();
    }

    private List<String> best(Scene scene, Area area) {
        return caught(scene, area, BotTable.seeded(1));
    }

    private List<String> aimed(Scene scene, Area area, String square) {
        return caught(scene, area, new Script().add(mira.picks(square)));
    }

    @Test
    void aConeIsAsWideAsItIsLong() {
        var scene = fightOn(
                FIELD,
                STANDARD,
                mira,
                monster("Near").at(1, 5),
                monster("Left").at(3, 4),
                monster("Right").at(3, 6),
                monster("Far").at(4, 5),
                monster("Beside").at(1, 4));
        assertThat(aimed(scene, Area.cone(15), "B6")).containsExactly("Near", "Left", "Right");
    }

    @Test
    void aLineCatchesInOrderOfDistanceAndItsWidthCounts() {
        var scene = fightOn(
                FIELD,
                STANDARD,
                mira,
                monster("Far").at(6, 5),
                monster("Near").at(2, 5),
                monster("Beyond").at(7, 5),
                monster("Aside").at(4, 6));
        assertThat(aimed(scene, Area.line(30, 5), "C6")).containsExactly("Near", "Far");
        assertThat(best(scene, Area.line(30, 10))).containsExactly("Near", "Aside", "Far");
    }

    @Test
    void aSphereOfTwentyFeetSpansEightSquaresAndKeepsToItsRange() {
        var first = monster("First").at(10, 5);
        assertThat(best(fightOn(FIELD, STANDARD, mira, first, monster("Second").at(17, 5)), Area.sphere(20, 150)))
                .hasSize(2);
        assertThat(best(fightOn(FIELD, STANDARD, mira, first, monster("Second").at(18, 5)), Area.sphere(20, 150)))
                .hasSize(1);
        assertThat(best(fightOn(FIELD, STANDARD, mira, first), Area.sphere(20, 30)))
                .isEmpty();
    }

    @Test
    void aCubeFromItsUserTouchesIt() {
        var scene = fightOn(
                FIELD, STANDARD, mira, monster("In").at(3, 5), monster("Out").at(4, 5));
        assertThat(best(scene, Area.cube(15, 0))).containsExactly("In");
    }

    @Test
    void botsSpareTheirAllies() {
        var scene = fightOn(
                FIELD,
                STANDARD,
                mira,
                hero("Bram").at(1, 5),
                monster("East").at(2, 5),
                monster("Farther").at(3, 5),
                monster("North").at(0, 2));
        assertThat(best(scene, Area.line(30, 5))).containsExactly("North");
    }

    @Test
    void wallsStopAreasAndAuras() {
        var scene = fightOn(
                drawn("..#..."),
                STANDARD,
                mira.at(0, 0),
                monster("Open").at(1, 0),
                monster("Walled").at(3, 0));
        assertThat(best(scene, Area.cone(30))).containsExactly("Open");
        assertThat(best(scene, Area.sphere(20, 60))).doesNotContain("Walled");
        assertThat(best(scene, Area.radius(30))).containsExactly("Open");
        assertThat(scene.fight().geometry().within(scene.fight(), scene.the(mira), 30))
                .hasSize(1);
    }

    @Test
    void theHiddenAreCaughtButNeverNamed() {
        var scene = fightOn(
                FIELD,
                STANDARD,
                mira,
                monster("Orc").at(3, 5),
                monster("Lurker").undiscovered().at(2, 5));
        assertThat(scene.fight().geometry().wouldCatch(scene.fight(), scene.the(mira), Area.cone(15)))
                .hasSize(1);
        assertThat(caught(scene, Area.cone(15), new Script())).hasSize(2);
    }

    @Test
    void withNoMapPeoplePickAndBotsGoByTheAreasSize() {
        var user = hero("Mira");
        var scene = fightUnder(STANDARD, user, monster("One"), monster("Two"), monster("Three"), hero("Bram"));
        assertThat(best(scene, Area.cone(15))).containsExactly("One", "Two");
        assertThat(best(scene, Area.line(30, 5))).containsExactly("One");
        var picks = new Script().add(user.picks("three"), user.picks("bram"), user.picks("done"));
        assertThat(caught(scene, Area.line(30, 5), picks)).containsExactly("Three", "Bram");
    }

    @Test
    void withNoMapAShortAuraMissesThoseWhoShoot() {
        var demon = monster("Demon");
        var scene = fightUnder(
                STANDARD,
                demon,
                hero("Knight").wielding(Gear.MACE),
                hero("Archer").wielding(Gear.LONGBOW));
        var fight = scene.fight();
        assertThat(fight.geometry().within(fight, scene.the(demon), 5))
                .extracting(Combatant::name)
                .containsExactly("Knight");
        assertThat(fight.geometry().within(fight, scene.the(demon), 30)).hasSize(2);
    }
}
