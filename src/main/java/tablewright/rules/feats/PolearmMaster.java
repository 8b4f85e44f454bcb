package tablewright.rules.feats;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Sentry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Strike;

/** Polearm Master: a blow with the weapon's other end, and an opportunity attack on whoever comes within reach. */
public record PolearmMaster() implements Knack, Sentry, Tactics, Reacting.Asks {
    public static final String KEY = "polearm-master";

    private static final String BUTT = "polearm-butt";

    private static boolean hasButt(Strike strike) {
        return !strike.isRanged() && strike.uses("glaive", "halberd", "quarterstaff", "spear", "polearm");
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var made = actor.budget().attacks().made();
        if (!made.stream().allMatch(PolearmMaster::hasButt)) {
            return List.of();
        }
        var butts = made.stream()
                .limit(1)
                .map(strike -> strike.named(strike.attack().name() + " (other end)")
                        .dealing(it -> new Damage(Dice.of(1, 4).plus(it.dice().bonus()), DamageType.BLUDGEONING)));
        return ExtraStrike.asBonusAction(
                BUTT, "The polearm's other end", FeatRules.FEATS, ExtraStrike.possible(actor, butts));
    }

    @Override
    public @Nullable String closing(TurnQuestion turn) {
        return turn.actor().budget().has(Cost.BONUS_ACTION) ? BUTT : null;
    }

    @Override
    public void enemyMoved(Combatant bearer, Combatant mover, int feetBefore, Table table) {
        var fight = bearer.fight();
        for (var strike : bearer.hands().weapons()) {
            boolean ready = (hasButt(strike) || strike.uses("pike"))
                    && Reacting.isOpen(bearer)
                    && bearer.canMake(strike)
                    && Targets.of(bearer, strike, fight).contains(mover);
            if (ready
                    && Approaching.cameWithin(strike.attack().reach(), bearer, mover, feetBefore, table)
                    && Reacting.takes(
                            bearer, "Opportunity attack", mover + " comes within your reach. Attack?", table)) {
                table.tell(FeatRules.FEATS, "{} meets {} with the polearm.", bearer, mover);
                new Blow(fight, bearer, mover, strike).resolve(table);
            }
        }
    }
}
