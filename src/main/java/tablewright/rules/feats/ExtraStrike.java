package tablewright.rules.feats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.sheet.Strike;

/** An attack outside the Attack action, with one of some strikes. */
public final class ExtraStrike {
    private ExtraStrike() {}

    /** Those of these that the attacker could make now, the hardest first. */
    public static List<Strike> possible(Combatant attacker, Stream<Strike> strikes) {
        return strikes.filter(it -> AttackDeed.isPossible(attacker, it, attacker.fight()))
                .sorted(Comparator.comparingDouble(it -> -it.meanDamage()))
                .toList();
    }

    /** With a melee weapon that it holds or, if it holds none, with its body. */
    public static List<Strike> melee(Combatant attacker) {
        var held =
                attacker.hands().weapons().stream().filter(it -> !it.isRanged()).toList();
        return possible(
                attacker,
                !held.isEmpty()
                        ? held.stream()
                        : attacker.sheet().strikes().stream()
                                .filter(it -> it.mode() == Strike.Mode.MELEE
                                        && it.hands() == 0
                                        && !it.attack().isSpell()));
    }

    /** Does nothing if there are no strikes. */
    public static void make(Combatant attacker, String name, List<Strike> strikes, Table table) {
        var ways = strikes.stream()
                .map(it -> new AttackDeed(attacker.sheet(), it, Cost.NOTHING))
                .toList();
        if (!ways.isEmpty()) {
            table.pick(attacker, "strike", name + ": with what?", ways).perform(attacker, attacker.fight(), table);
        }
    }

    /** Empty if there are no strikes. */
    public static List<Deed> asBonusAction(String key, String name, String rule, List<Strike> strikes) {
        if (strikes.isEmpty()) {
            return List.of();
        }
        String hint =
                strikes.get(0).toHit().signed() + " to hit, " + strikes.get(0).damageText();
        return List.of(new SimpleDeed(key, name, hint, Cost.BONUS_ACTION, (actor, fight, table) -> {
            table.tell(rule, "{} attacks again: {}.", actor, name);
            make(actor, name, strikes, table);
        }));
    }
}
