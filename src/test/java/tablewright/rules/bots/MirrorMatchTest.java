package tablewright.rules.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.TurnQuestion;

/** Bots against players who pick among the legal options at random, with the same characters on both sides. */
@Tag("engine-only")
class MirrorMatchTest {
    private static final int FIGHTS = 20;

    /** The random side ends its turn only when its action is spent, or it would lose by idleness alone. */
    private static final class AgainstRandom extends BotTable {
        private final SplittableRandom random;
        private final Side sensible;

        AgainstRandom(SplittableRandom random, Side sensible) {
            super(random);
            this.random = random;
            this.sensible = sensible;
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            if (chooser.side() == sensible || question.forDm()) {
                return super.choose(chooser, question);
            }
            var options = new ArrayList<>(question.options());
            if (options.size() > 1
                    && chooser.budget().has(Cost.ACTION)
                    && question instanceof TurnQuestion turn
                    && turn.allowsAttack()) {
                options.remove(Deed.END_TURN);
            }
            return options.get(random.nextInt(options.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 1, fighter rogue cleric wizard",
        "standard, 5, fighter rogue cleric wizard",
        "speed, 5, paladin bard druid sorcerer",
        "all, 11, ranger cleric warlock wizard"
    })
    void botsWinFourInFive(String preset, int level, String classes) {
        var fight = new Skirmish(preset)
                .heroes(Side.PARTY, level, classes.split(" "))
                .heroes(Side.FOES, level, classes.split(" "))
                .fight();
        var opening = fight.save();
        int wins = 0;
        for (int seed = 0; seed < FIGHTS; seed++) {
            var side = seed % 2 == 0 ? Side.PARTY : Side.FOES;
            fight.restore(opening);
            var result = fight.playOut(new AgainstRandom(new SplittableRandom(seed), side));
            wins += result == (side == Side.PARTY ? Result.PARTY : Result.FOES) ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(FIGHTS * 4 / 5);
    }
}
