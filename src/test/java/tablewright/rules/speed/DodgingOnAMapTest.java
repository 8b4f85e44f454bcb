package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.SPEED;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.Terrain;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class DodgingOnAMapTest {
    private final Figurine orc = orc().at(0, 2);
    private final Figurine mira = hero("Mira").at(1, 2);

    /** The two squares east of Mira are difficult. */
    private Scene byTheMud() {
        var mud = Set.of(Terrain.MUD);
        var patches = List.of(new BattleMap.Patch(new Square(2, 2), mud), new BattleMap.Patch(new Square(3, 2), mud));
        return Scene.fightOn(new BattleMap(6, 6, List.of(), patches, List.of()), SPEED, orc, mira);
    }

    @Test
    @Rule("speed.dodge.movement")
    void aDodgeIntoDifficultTerrainCostsDouble() {
        byTheMud()
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        mira.picks("e"),
                        defenderWins(orc, mira),
                        orc.attackRoll(2),
                        mira.d20(20))
                .then(mira)
                .isAt(2, 2)
                .hasFeetLeft(20);
    }

    @Test
    @Rule("speed.dive.path")
    void aDiveThroughItCostsDoubleAndNeedsThatMuchMovement() {
        byTheMud()
                .when(orc.attacks(), mira.picks("dive"), mira.picks("e"), defenderWins(orc, mira))
                .then(mira)
                .isAt(3, 2)
                .hasFeetLeft(10);
        mira.speed(15);
        assertThat(byTheMud().offeredAfter(orc.attacks(), mira.picks("dive")))
                .contains("n")
                .doesNotContain("e");
    }
}
