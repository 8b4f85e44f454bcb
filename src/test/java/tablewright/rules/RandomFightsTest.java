package tablewright.rules;

import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import java.util.List;
import tablewright.rules.testing.RandomCast;
import java.util.SplittableRandom;

/** Made-up combatants, odder than any real ones. */
class RandomFightsTest extends FightProperties {
    @Override
    protected Fight fight(long seed) {
        var cast = new RandomCast(new SplittableRandom(seed));
        return cast.fight(cast.choices(), List.of());
    }
}
