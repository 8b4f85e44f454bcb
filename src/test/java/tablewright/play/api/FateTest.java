package tablewright.play.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.testing.Scene;

class FateTest {
    private final Combatant mira = hero("Mira").combatant(RuleBook.assemble(Scene.STANDARD));

    @Test
    void startingAgainWithAnotherRollBeforeThemChangesNoChecks() {
        var fate = new Fate("one");
        var first = checks(fate, false);

        assertThat(checks(fate, true)).isEqualTo(first);
        assertThat(checks(new Fate("another"), false)).isNotEqualTo(first);
        assertThat(Set.copyOf(first)).hasSize(20);
    }

    private List<Integer> checks(Fate fate, boolean guided) {
        var faces = new ArrayList<Integer>();
        Consumer<Table> rule = table -> {
            if (guided) table.roll(mira, "guidance", 1, 4);
            for (int i = 0; i < 300; i++) {
                faces.add(table.roll(mira, "check", 1, 20)[0]);
            }
        };
        Replay.run(rule, List.of(), Replay.Seating.BOTS_ONLY, fate);
        return faces;
    }
}
