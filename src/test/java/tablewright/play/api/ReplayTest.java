package tablewright.play.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

class ReplayTest {
    @Test
    void theWayOfADodgeIsAskedOnlyOfThoseWhoWantItAndWereAskedForTheDodge() {
        var always = new Habits(false, false, Map.of("defense", "dodge", "path", StandingChoice.ASK));
        assertThat(attackOn(always, List.of())).isInstanceOf(Run.Finished.class);
        assertThat(dodge(Habits.USUAL)).isInstanceOf(Run.Finished.class);

        var asked = (Run.Waiting) dodge(new Habits(false, false, Map.of("path", StandingChoice.ASK)));
        assertThat(asked.prompts().get(0).text()).isEqualTo("Which way?");
    }

    private static Run dodge(Habits defender) {
        var asked = (Run.Waiting) attackOn(defender, List.of());
        var dodge = asked.prompts().get(0).decide("dodge");
        return attackOn(
                defender,
                Stream.concat(asked.answers().stream(), Stream.of(dodge)).toList());
    }

    private static Run attackOn(Habits defender, List<Answer> answers) {
        var fight = Scene.fightUnder(
                        Scene.SPEED,
                        monster("Orc").wielding(Gear.MACE).at(2, 2),
                        hero("Mira").at(3, 2))
                .untilAsked()
                .fight();
        var seating = new Replay.Seating(
                it -> it.creature().character() ? defender : Habits.BOT,
                fight.rules().standingChoices(),
                Deputy.NOBODY,
                true);
        return Replay.run(fight::step, answers, seating, new SplittableRandom(1));
    }
}
