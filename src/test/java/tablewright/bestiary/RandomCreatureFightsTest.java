package tablewright.bestiary;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.RandomCast;

/** Random SRD creatures under random rules, on a map and with none. */
@QuarkusTest
class RandomCreatureFightsTest extends FightProperties {
    private static final int CREATURES = 4;

    @Inject
    BuiltInCreatures builtIn;

    @Override
    protected Fight fight(long seed) {
        var cast = new RandomCast(new SplittableRandom(seed));
        var all = builtIn.all();
        return cast.fight(
                cast.choices(),
                Stream.generate(() -> cast.any(all).statBlock())
                        .limit(CREATURES)
                        .toList());
    }
}
