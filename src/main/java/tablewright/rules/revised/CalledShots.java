package tablewright.rules.revised;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.estimates.Mark;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Gambit;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.sheet.Strike;

/** The add-on: a deed of its own beside the plain attacks. */
final class CalledShots implements DeedSource, Gambit {
    static final String KEY = "called-shots";

    private static final double PLAINLY_BETTER = 1.15;
    private static final List<Call> CALLS = List.of(Call.values());
    private static final Deed DEED = SpecialAttack.variant(
            "called-shot", "Called shot", "disadvantage, for an effect on a hit", strike -> true, CalledShots::call);

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Actions.attacks(actor, fight).isEmpty() ? List.of() : List.of(DEED);
    }

    /** Bots aim for a gap where DR would take more off the hit than the disadvantage does. */
    @Override
    public @Nullable Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight) {
        if (target.sheet().damageReduction().value() == 0) {
            return null;
        }
        var mark = Mark.of(target.sheet());
        double felt = mark.felt(strike.damage(), strike.attack().potency(), true);
        double whole = Math.min(strike.meanDamage(), target.health().hitPoints());
        int toHit = strike.toHit().value();
        boolean pays = whole > PLAINLY_BETTER * felt
                && !mark.isPeculiar()
                && mark.chanceToHit(toHit, -1) * whole > PLAINLY_BETTER * mark.chanceToHit(toHit) * felt;
        return pays ? DEED : null;
    }

    private static void call(Blow blow, Table table) {
        blow.attach(new CalledShot(table.choose(blow.attacker(), new Calling(blow))));
    }

    private record Calling(Blow blow) implements Question<Call> {
        @Override
        public String kind() {
            return DEED.key();
        }

        @Override
        public String prompt() {
            return "Call your shot at " + blow.target() + ".";
        }

        @Override
        public List<Call> options() {
            return Lists.only(CALLS, it -> it.suits(blow));
        }

        @Override
        public Call favored() {
            return Lists.first(CALLS, it -> it.suits(blow)).orElseThrow();
        }
    }
}
