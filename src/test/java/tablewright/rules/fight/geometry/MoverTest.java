package tablewright.rules.fight.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Size;
import tablewright.rules.testing.Figurine;

class MoverTest {
    @Test
    void aHalflingSlipsPastLargerEnemiesOnly() {
        var traits = Built.of("rogue", 1).race("halfling").statBlock().features();
        var tam = Figurine.hero("Tam").size(Size.SMALL).with(draft -> draft.features = traits);
        var orc = Figurine.monster("Orc");
        var goblin = Figurine.monster("Goblin").size(Size.SMALL);
        var scene = fightUnder(STANDARD, tam, orc, goblin);

        var mover = new Mover(scene.the(tam), null, List.of(), List.of(), List.of());

        assertThat(mover.canPass(scene.the(orc))).isTrue();
        assertThat(mover.canPass(scene.the(goblin))).isFalse();
    }
}
