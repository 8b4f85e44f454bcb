package tablewright.rules.fight;

import java.util.Arrays;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;

/** Hooks under which the damage that the bearer deals is not halved by some resistances. */
public interface Overcoming extends Hooks {
    boolean overcomes(DamageType type, Potency potency);

    static boolean resistanceTo(DamageType type, Harm harm) {
        var dealer = harm.source();
        return dealer != null
                && Lists.any(
                        Arrays.asList(dealer.hooks()),
                        hook -> hook instanceof Overcoming it && it.overcomes(type, harm.potency()));
    }
}
