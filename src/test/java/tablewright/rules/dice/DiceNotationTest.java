package tablewright.rules.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.fight.Tally;
import tablewright.rules.testing.Script;

class DiceNotationTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2d6+3 | 2d6+3",
                "'  2D6 + 3 ' | 2d6+3",
                "2 d 6 +3 | 2d6+3",
                "d20 | 1d20",
                "D% | 1d100",
                "+3 | 3",
                "-2 | -2",
                "0 | 0",
                "1d8 − 1 | 1d8-1",
                "1d8 – 1 | 1d8-1",
                "2d6\u00a0+\u00a03 | 2d6+3",
                "２ｄ６＋３ | 2d6+3",
                "7 (1d8 + 3) | 1d8+3",
                "(2d4) | 2d4",
                "1d20+-3 | 1d20-3",
                "1d20--3 | 1d20+3",
                "1+1d6+2 | 1d6+3",
                "1d6+0 | 1d6",
                "1d8+1d6-1d4 | 1d8+1d6-1d4",
                "4+2d20kh1 | 2d20kh1+4",
                "2d20KH | 2d20kh1",
                "2d20kl1 | 2d20kl1",
                "4d6k3 | 4d6kh3",
                "4d6dl1 | 4d6kh3",
                "4d6dh1 | 4d6kl3",
                "2d6kh2 | 2d6",
                "100d1000+100000 | 100d1000+100000"
            })
    void readsDiceAsPeopleTypeThem(String typed, String clean) {
        assertThat(Dice.parse(typed)).hasToString(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' ' | Type dice",
                "fire | from \"fire\" on",
                "2d6+ | from \"+\" on",
                "2d | from \"d\" on",
                "1d6 2 | from \"2\" on",
                "1d6*2 | from \"*2\" on",
                "1.5 | from \".5\" on",
                "0d6 | rolls no dice",
                "1d1 | 2 to 1000 sides",
                "1d1001 | 2 to 1000 sides",
                "101d6 | more than 100 dice",
                "60d6+41d4 | more than 100 dice",
                "100001 | adds more than 100000",
                "99999999999d6 | too large",
                "2d20kh3 | between 1 and 2",
                "2d20dl2 | between 1 and 2"
            })
    void namesWhatIsWrong(String typed, String cause) {
        assertThatThrownBy(() -> Dice.parse(typed)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    @Test
    void refusesWhatIsTooLongAsTypedOrAsItWouldBeStored() {
        for (String typed : List.of("1+".repeat(50) + "1", "d4+".repeat(30) + "d4")) {
            assertThatThrownBy(() -> Dice.parse(typed))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("100 characters");
        }
    }

    @Test
    void plusAndMinusTogetherSubtract() {
        assertThat(total("1d20+-3", 20, 12)).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2d20kh1+4", "4+2d20kh1"})
    void theLowerDieIsDroppedWhereverTheBonusStands(String typed) {
        assertThat(total(typed, 20, 6, 15)).isEqualTo(19);
    }

    @Test
    void diceCanBeKeptLowOrSubtracted() {
        assertThat(total("2d20kl1", 20, 15, 6)).isEqualTo(6);
        assertThat(total("10-1d4", 4, 3)).isEqualTo(7);
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 2000; i++) {
            var terms = new ArrayList<Term>();
            for (int left = random.nextInt(5); left > 0; left--) {
                int count = random.nextInt(1, 26);
                int kept = random.nextBoolean() ? count : random.nextInt(1, count + 1);
                terms.add(new Term(
                        count,
                        random.nextInt(2, 1001),
                        kept,
                        kept < count && random.nextBoolean(),
                        random.nextBoolean()));
            }
            var dice = new Dice(terms, random.nextBoolean() ? 0 : random.nextInt(-Dice.MAX_BONUS, Dice.MAX_BONUS + 1));
            assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
        }
    }

    @Test
    void anyTextIsEitherDiceOrBadInput() {
        String[] pieces =
                "1,2,6,20,0,999999999,d,d,D,d6,d%,k,kh,kl,dl,+,+,-,−, ,\t,(,),x,²,½,٣,\ud83c,\0".split(",", -1);
        var random = new SplittableRandom(2);
        int read = 0;
        for (int i = 0; i < 20_000; i++) {
            String typed = random.ints(random.nextInt(8), 0, pieces.length)
                    .mapToObj(at -> pieces[at])
                    .collect(Collectors.joining());
            Dice dice;
            try {
                dice = Dice.parse(typed);
            } catch (BadInput refusal) {
                assertThat(refusal.getMessage()).endsWith(".");
                continue;
            }
            assertThat(Dice.parse(dice.toString())).as(typed).isEqualTo(dice);
            read++;
        }
        assertThat(read).isBetween(500, 19_000);
    }

    private static int total(String typed, int sides, int... faces) {
        var mira = hero("Mira");
        var table = new Script().add(mira.rolls("test", sides, faces));
        return new Tally(table, mira.combatant(RuleBook.assemble(STANDARD)), "test")
                .roll(Dice.parse(typed))
                .report("test");
    }
}
