package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.GREATSWORD;
import static tablewright.rules.speed.Arms.LONGBOW;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.testing.Figurine;

class BotPropertiesTest {
    private final Figurine tor = hero("Tor").strength(16).dexterity(16);
    private final Figurine orc = monster("Orc").hitPoints(60);

    private static String botsDeed(Figurine... cast) {
        var deeds = new ArrayList<String>();
        fightUnder(SPEED, cast).untilAsked().fight().step(new BotTable(new SplittableRandom(1)) {
            @Override
            public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
                var answer = super.choose(chooser, question);
                deeds.add(answer.key());
                return answer;
            }
        });
        return deeds.get(0);
    }

    @Test
    void aBotSweepsWhenASecondFoeIsThere() {
        assertThat(botsDeed(tor.wielding(GREATSWORD), orc)).isEqualTo("attack-0");
        assertThat(botsDeed(tor, orc, monster("Goblin"))).isEqualTo("sweep");
    }

    @Test
    void itMakesAHeavyStrikeWhereArmorWouldSoakAPlainBlow() {
        assertThat(botsDeed(tor.wielding(GREATSWORD), orc.wearing(PLATE))).isEqualTo("heavy-strike");
    }

    @Test
    void itMakesAPreciseShotOnlyWhereTwoArrowsWouldDoLess() {
        assertThat(botsDeed(tor.wielding(LONGBOW).attacksPerAction(2), orc)).isEqualTo("attack-0");
        assertThat(botsDeed(tor, orc.wearing(PLATE))).isEqualTo("precise-shot");
    }
}
