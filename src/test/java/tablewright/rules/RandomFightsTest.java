package tablewright.rules;

import java.util.List;
import java.util.SplittableRandom;
import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.RandomCast;

/** Made-up combatants, odder than any real ones. */
class RandomFightsTest extends FightProperties {
    @Override
    protected Fight fight(long seed) {
        var cast = new RandomCast(new SplittableRandom(seed));
        return cast.fight(cast.choices(), List.of());
    }
}
