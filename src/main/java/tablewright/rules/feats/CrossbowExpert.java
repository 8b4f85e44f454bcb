package tablewright.rules.feats;

import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Strike;

/**
 * Crossbow Expert: shots at close quarters, and a hand crossbow as a bonus action.
 *
 * @param spellsToo whether its ranged spell attacks also have no disadvantage beside an enemy
 * @param repeats the crossbows that it can shoot more than once in an action
 */
public record CrossbowExpert(boolean spellsToo, Predicate<Strike> repeats) implements Knack, Tactics {
    public static final String KEY = "crossbow-expert";
    public static final String HAND = "crossbow-hand";
    public static final String LIGHT = "crossbow-light";

    private static final String BONUS_SHOT = "hand-crossbow-shot";

    static final CrossbowExpert PLAIN = new CrossbowExpert(true, it -> it.uses(HAND, LIGHT, "crossbow-heavy"));

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        var weapon = strike.attack().weapon();
        if (weapon == null || !repeats.test(strike)) {
            return List.of(strike);
        }
        var properties = new HashSet<>(weapon.properties());
        properties.remove(Weapon.Property.LOADING);
        var quick = new Weapon(
                weapon.key(),
                weapon.name(),
                weapon.martial(),
                weapon.ranged(),
                weapon.damage(),
                weapon.versatileDamage(),
                weapon.range(),
                properties,
                weapon.speeds(),
                weapon.demands(),
                weapon.make());
        return List.of(strike.with(strike.attack().withWeapon(quick)));
    }

    @Override
    public void attacking(Blow blow) {
        if (spellsToo || !blow.strike().attack().isSpell()) {
            blow.disregard(Blow.Factor.CROWDING);
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        if (actor.budget().attacks().made().stream().noneMatch(it -> it.hands() == 1)) {
            return List.of();
        }
        var shots = ExtraStrike.possible(actor, actor.sheet().strikes().stream().filter(it -> it.uses(HAND)));
        return ExtraStrike.asBonusAction(BONUS_SHOT, "Hand crossbow shot", FeatRules.FEATS, shots);
    }

    @Override
    public @Nullable String closing(TurnQuestion turn) {
        return turn.actor().budget().has(Cost.BONUS_ACTION) ? BONUS_SHOT : null;
    }
}
