package tablewright.rules.classes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.StrikeRule;

/** A monk's weapons may use Dexterity and the die of its unarmed strike, which its class sets. */
public final class MartialArts implements StrikeRule {
    static final String KEY = "martial-arts";

    private static final String NAME = "Martial Arts";

    /** One unarmed strike as a bonus action, after an attack with a monk's weapon. */
    static final class BonusStrike implements Tactics {
        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            boolean opened = isUnburdened(actor.creature())
                    && actor.budget().attacks().made().stream().anyMatch(it -> isMonks(listed(actor.creature(), it)));
            return !opened
                    ? List.of()
                    : actor.sheet().strikes().stream()
                            .filter(it -> it.attack().isUnarmed() && AttackDeed.isPossible(actor, it, fight))
                            .limit(1)
                            .map(it -> new AttackDeed(actor.sheet(), it, Cost.NOTHING))
                            .<Deed>map(it -> new SimpleDeed(KEY, it.label(), it.hint(), Cost.BONUS_ACTION, it::perform))
                            .toList();
        }

        @Override
        public @Nullable String closing(TurnQuestion turn) {
            var budget = turn.actor().budget();
            return budget.has(Cost.BONUS_ACTION) && !budget.attacks().made().isEmpty() ? KEY : null;
        }
    }

    /** The die of the monk's unarmed strike. */
    static Dice die(StatBlock monk) {
        return monk.attacks().stream()
                .filter(it -> it.isUnarmed() && !it.damage().isEmpty())
                .map(it -> it.damage().get(0).dice().withBonus(0))
                .findFirst()
                .orElse(Dice.of(1, 4));
    }

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        if (!creature.talents().has(KEY) || strike.damage().isEmpty() || !isMonks(listed(creature, strike))) {
            return List.of(strike);
        }
        if (isUnburdened(creature)) {
            return List.of(withDexterity(creature, withDie(die(creature), strike)));
        }
        return List.of(
                strike.attack().isUnarmed()
                        ? strike.dealing(
                                it -> it.withDice(Dice.flat(1 + it.dice().bonus())))
                        : strike);
    }

    private static Strike withDie(Dice die, Strike strike) {
        return strike.dealing(it -> it.dice().withBonus(0).mean() < die.mean()
                ? it.withDice(die.plus(it.dice().bonus()))
                : it);
    }

    /** The damage has the listed ability's modifier, unless the rules in force have changed that. */
    private static Strike withDexterity(StatBlock monk, Strike strike) {
        int dexterity = monk.modifier(Ability.DEX);
        int toHit = dexterity - monk.modifier(strike.attack().ability());
        int counted = monk.modifier(listed(monk, strike).ability())
                + strike.changes().damage().reasons().stream()
                        .filter(it -> it.label().contains("in place of"))
                        .mapToInt(Figure.Reason::amount)
                        .sum();
        var nimble = toHit > 0
                ? strike.with(strike.attack().using(Ability.DEX, toHit)).plusToHit(toHit, "for DEX: " + NAME)
                : strike;
        return strike.mode() == Strike.Mode.OFF_HAND
                ? nimble
                : nimble.plusDamage(Math.max(0, dexterity - counted), "for DEX: " + NAME);
    }

    /** As plain 5e has it, whatever the rules in force make of its weapon. */
    private static Attack listed(StatBlock creature, Strike strike) {
        var attacks = creature.attacks();
        return strike.attackIndex() < attacks.size() ? attacks.get(strike.attackIndex()) : strike.attack();
    }

    private static boolean isMonks(Attack attack) {
        var weapon = attack.weapon();
        return weapon == null
                ? attack.isUnarmed()
                : weapon.key().equals("shortsword")
                        || !(weapon.martial()
                                || weapon.ranged()
                                || weapon.is(Weapon.Property.TWO_HANDED)
                                || weapon.is(Weapon.Property.HEAVY));
    }

    private static boolean isUnburdened(StatBlock monk) {
        return monk.talents().has("armored-martial-arts")
                || (monk.protection().armor() == null
                        && monk.protection().shields().isEmpty());
    }
}
