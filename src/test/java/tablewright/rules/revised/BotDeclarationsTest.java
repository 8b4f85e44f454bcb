package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import org.junit.jupiter.api.Test;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

class BotDeclarationsTest {
    @Test
    void aCreatureThatTheDmStopsShortGetsItsAction() {
        var orc = monster("Orc").wielding(Gear.MACE).at(0, 0);
        var scene = Scene.fightUnder(Scene.REVISED, orc, hero("Mira").at(5, 0));

        assertThat(favoredAfter(Intent.NOTHING, scene, orc)).isEqualTo(Intent.MOVE);
        assertThat(favoredAfter(Intent.MOVE, scene, orc)).isEqualTo(Intent.ACTION);
        assertThat(favoredAfter(Intent.ACTION, scene, orc)).isEqualTo(Intent.NOTHING);
    }

    private static Intent favoredAfter(Intent last, Scene scene, Figurine actor) {
        return new Declaration(scene.fight(), scene.the(actor), 2, last).favored();
    }
}
