package tablewright.rules.classes;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Reduction;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** A monk's reaction cuts a missile's damage, and a ki point throws back one that it has stopped. */
public final class DeflectMissiles implements Hooks {
    static final String KEY = "deflect-missiles";

    private static final String NAME = "Deflect Missiles";
    private static final String KI = "Ki";
    private static final Range THROWN = new Range(20, 60);

    @Override
    public void takingHit(Blow blow, Harm harm, Table table) {
        if (blow.strike().isRanged() && !blow.strike().attack().isSpell()) {
            deflect(blow, harm, Ability.DEX, table);
        }
    }

    /** Offers the reaction, and for a weapon's missile the throw. Returns whether it left no damage. */
    public static boolean deflect(Blow blow, Harm harm, Ability ability, Table table) {
        var monk = blow.target();
        var bonus = Figure.ZERO.plus(ability, monk.creature()).plus(Using.level(monk, "monk"), "monk level");
        var reduction = new Reduction(List.of(Dice.of(1, 10)), bonus);
        if (harm.total() == 0 || !Using.canReact(monk)) {
            return false;
        }
        String prompt = blow.attacker() + " hits for " + harm.total() + ". Deflect it?";
        if (!table.agrees(monk, KEY, prompt, "Take off " + reduction.text(), "No", true)) {
            return false;
        }
        Using.react(monk, NAME, table);
        reduction.cut(harm, monk, Using.RULE, "deflection", table);
        if (harm.total() == 0 && !blow.strike().attack().isSpell()) {
            offerThrow(monk, blow.damage().get(0), table);
        }
        return harm.total() == 0;
    }

    private static void offerThrow(Combatant monk, Damage caught, Table table) {
        var strike = monk.sheet().strikes().stream()
                .filter(it -> it.attack().isUnarmed())
                .findFirst()
                .map(hand -> thrown(hand, caught, monk.creature()))
                .orElse(null);
        if (strike != null
                && monk.hands().hasFreeHand()
                && Counters.left(monk, KI) > 0
                && AttackDeed.isPossible(monk, strike, monk.fight())
                && table.agrees(monk, "throw-back", "You catch it. Throw it back?", "Throw, for 1 ki", "No", true)) {
            Counters.spend(monk, KI, 1);
            new AttackDeed(monk.sheet(), strike, Cost.NOTHING).perform(monk, monk.fight(), table);
        }
    }

    /** It stands in the unarmed strike's place among the monk's, since it is on no sheet. */
    private static Strike thrown(Strike hand, Damage caught, StatBlock monk) {
        var toHit = Figure.ZERO.plus(Ability.DEX, monk).plus(monk.proficiencyBonus(), "proficiency");
        var damage = List.of(caught.withDice(MartialArts.die(monk).plus(monk.modifier(Ability.DEX))));
        var attack = new Attack(
                "Caught missile", toHit.value(), Ability.DEX, 0, THROWN, damage, null, null, null, Potency.MUNDANE, "");
        return new Strike(
                hand.index(),
                hand.attackIndex(),
                attack,
                Strike.Mode.RANGED,
                attack.name(),
                toHit,
                damage,
                hand.changes());
    }
}
