package tablewright.rules.fight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class LapsesTest {
    private final Ruleset rules = RuleBook.assemble(RuleBook.preset("standard").choices());
    private final Combatant mira = Figurine.hero("Mira").combatant(rules);
    private final Combatant orc = Figurine.monster("Orc").combatant(rules);
    private final Fight fight = new Fight(rules, Geometry.NO_MAP, List.of(mira, orc));
    private final Table table = BotTable.seeded(1);

    private record Awed(String source) implements Effect {
        @Override
        public String label() {
            return "Awed";
        }

        @Override
        public Cue cue() {
            return Cue.ANY_CHANGE;
        }

        @Override
        public boolean lapses(Combatant bearer, Combatant by, Fight fight) {
            return !by.canAct();
        }
    }

    @Test
    void anEffectThatWaitsForAChangeHearsOfADeath() {
        endsAfter(() -> Wounds.kill(orc, fight, table));
    }

    @Test
    void andOfACondition() {
        endsAfter(() -> orc.effects().add(Condition.STUNNED, Expiry.NEVER));
    }

    @Test
    void andOfSomebodyLeaving() {
        endsAfter(() -> Arrivals.dismiss(orc, fight));
    }

    private void endsAfter(Runnable change) {
        mira.effects().add(new Awed(orc.id()), Expiry.NEVER);
        fight.watch().lapses().end(fight, table);
        assertThat(mira.effects().has(Awed.class)).isTrue();

        change.run();
        fight.watch().lapses().end(fight, table);

        assertThat(mira.effects().has(Awed.class)).isFalse();
    }
}
