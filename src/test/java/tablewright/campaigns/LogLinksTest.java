package tablewright.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Bestiary;
import tablewright.rules.fight.Line;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.RandomCast;
import tablewright.testing.Group;

@QuarkusTest
@Tag("engine-only")
class LogLinksTest {
    private static final int FIGHTS = 150;
    private static final int STEPS = 200;

    @Inject
    RuleTexts texts;

    @Inject
    Bestiary bestiary;

    @Test
    void everyLineOfAFightLinksToARuleInForce() {
        var creatures = bestiary.search(Group.create().id(), "", Integer.MAX_VALUE);
        var unexplained = new TreeMap<String, Long>();
        for (long seed = 1; seed <= FIGHTS; seed++) {
            long at = seed;
            var cast = new RandomCast(new SplittableRandom(seed));
            var choices = cast.choices();
            var fight = cast.fight(
                    choices,
                    List.of(cast.any(creatures).statBlock(), cast.any(creatures).statBlock()));
            FightProperties.play(fight, seed, STEPS, () -> {}).stream()
                    .map(Line::rule)
                    .distinct()
                    .filter(rule -> texts.behind(rule, choices)
                            .filter(it -> it.source().isInForce(choices))
                            .isEmpty())
                    .forEach(rule -> unexplained.put(rule, at));
        }
        assertThat(unexplained).isEmpty();
    }
}
