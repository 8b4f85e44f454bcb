package tablewright.rules.revised;

import java.util.EnumSet;
import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;

/** The add-on: a deed of its own beside the plain attacks. */
final class CalledShots implements DeedSource {
    static final String KEY = "called-shots";

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return !actor.budget().hasAttack()
                ? List.of()
                : SpecialAttack.variant(
                                "called-shot",
                                "Called shot",
                                "disadvantage, for an effect on a hit",
                                actor,
                                fight,
                                strike -> true,
                                CalledShots::call)
                        .stream()
                        .toList();
    }

    private static void call(Blow blow, Table table) {
        var calls =
                EnumSet.allOf(Call.class).stream().filter(it -> it.suits(blow)).toList();
        blow.attach(new CalledShot(
                table.pick(blow.attacker(), "called-shot", "Call your shot at " + blow.target() + ".", calls)));
    }
}
