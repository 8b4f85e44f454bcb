package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.benchmarks.Matchup;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;

class RememberedDefenseTest {
    private int compared;

    /** A bot that has not listed its defenses goes by what it found before, and looks for room only if it must. */
    @Test
    void aBotTakesTheSameDefenseWhetherOrNotItHasListedThem() {
        var table = new BotTable(new SplittableRandom(1)) {
            @Override
            public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
                var answer = super.choose(chooser, question);
                if (question instanceof DefenseQuestion) {
                    assertThat(question.options()).contains(answer);
                    assertThat(question.favored()).isEqualTo(answer);
                    compared++;
                }
                return answer;
            }
        };
        var fight = Matchup.SKIRMISH.onAGridUnder("all");
        var opening = fight.save();
        for (int i = 0; i < 10; i++) {
            fight.restore(opening);
            fight.playOut(table);
        }
        assertThat(compared).isGreaterThan(200);
    }
}
