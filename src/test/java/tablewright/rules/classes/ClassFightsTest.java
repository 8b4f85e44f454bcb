package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.Size;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.RandomCast;

/** Each class at level 20 in a random fight, with random players and a DM who meddles. */
@Tag("engine-only")
class ClassFightsTest {
    private static final int STEPS = 80;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "barbarian",
                "bard",
                "cleric",
                "druid",
                "fighter",
                "monk",
                "paladin",
                "ranger",
                "rogue",
                "sorcerer",
                "warlock",
                "wizard"
            })
    void aRestoredFightHasTheSameFuture(String classKey) {
        long seed = classKey.hashCode();
        var cast = new RandomCast(new SplittableRandom(seed));
        var choices = cast.any(RuleBook.presets()).choices();
        var bear = Party.ogre("Bear").hitPoints(30).size(Size.LARGE).statBlock();
        var character = Built.of(classKey, 20).under(choices).statBlock().changed(draft -> draft.forms = List.of(bear));
        var fight = cast.fight(choices, List.of(character));
        FightProperties.play(fight, seed, STEPS / 4, () -> {});
        var saved = fight.save();

        var firstTime = FightProperties.play(fight, -seed, STEPS, () -> {});
        fight.restore(saved);

        assertThat(FightProperties.play(fight, -seed, STEPS, () -> {})).isEqualTo(firstTime);
    }
}
