package tablewright.rules.standard;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** The lance, the net and noisy armor. A rule with a lance or net of its own takes their special property away. */
final class SpecialGear implements Endowment, DeedSource {
    private record Noisy() implements Hooks {
        @Override
        public void checking(Check check) {
            if (check.skill() == Skill.STEALTH) {
                check.addDisadvantage("noisy armor");
            }
        }
    }

    private record Lancer() implements Hooks {
        @Override
        public boolean bars(Combatant bearer, Strike strike) {
            return isSpecial(strike, Lances.KEY) && Lances.lacksAHand(bearer);
        }

        /** With no map, a lancer is taken to keep its distance. */
        @Override
        public void attacking(Blow blow) {
            if (isSpecial(blow.strike(), Lances.KEY) && blow.attacker().square() != null && blow.isWithinFiveFeet()) {
                blow.addDisadvantage("lance within 5 ft.");
            }
        }
    }

    private record NetThrower() implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            if (!isSpecial(blow.strike(), Netted.NET)) {
                return;
            }
            if (blow.target().creature().size().stepsAboveMedium() > Size.LARGE.stepsAboveMedium()) {
                table.tell(Netted.RULE, "{} is too big for the net.", blow.target());
            } else {
                Netted.PLAIN.catchIn(blow.target(), table);
            }
        }
    }

    private static boolean isSpecial(Strike strike, String weaponKey) {
        return strike.is(Weapon.Property.SPECIAL) && strike.uses(weaponKey);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var hooks = new ArrayList<Hooks>();
        var armor = sheet.creature().protection().armor();
        if (armor != null && armor.noisy()) {
            hooks.add(new Noisy());
        }
        if (sheet.strikes().stream().anyMatch(it -> isSpecial(it, Lances.KEY))) {
            hooks.add(new Lancer());
        }
        if (sheet.strikes().stream().anyMatch(it -> isSpecial(it, Netted.NET))) {
            hooks.add(new NetThrower());
        }
        return hooks;
    }

    /** Anyone within reach can work at a plain net. */
    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return fight.targets(actor.side()).stream()
                .filter(it -> !it.equals(actor) && it.effects().any(Netted.PLAIN::equals))
                .filter(it -> fight.geometry().distance(actor, it, false) <= Geometry.SQUARE_FEET)
                .map(it -> Netted.PLAIN.freeing("free-" + it.id(), "Free " + it + " from the net", it))
                .toList();
    }
}
