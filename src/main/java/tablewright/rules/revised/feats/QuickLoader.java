package tablewright.rules.revised.feats;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.CrossbowExpert;
import tablewright.rules.feats.Knack;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** "Crossbow Expert": a hand or light crossbow is loaded with the object interaction or the bonus action. */
public record QuickLoader() implements Knack, Tactics {
    private static final CrossbowExpert EXPERT = new CrossbowExpert(false, QuickLoader::isQuick);

    /** Weapon rules under which every shot must be loaded, and which let a Crossbow Expert do it quickly. */
    public interface LoadsEveryShot {}

    private static boolean isQuick(Strike strike) {
        return strike.uses(CrossbowExpert.HAND, CrossbowExpert.LIGHT);
    }

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        return EXPERT.rework(creature, strike);
    }

    @Override
    public List<Hooks> hooks(Sheet sheet) {
        return sheet.rules().all(LoadsEveryShot.class).isEmpty() ? List.of(this) : List.of(EXPERT);
    }

    /** A crossbow is ready for the first shot of each turn. */
    private static boolean needsLoading(Combatant shooter, Strike strike) {
        return isQuick(strike)
                && Counters.isUsedThisTurn(shooter, strike.attack().name());
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return needsLoading(bearer, strike)
                && !bearer.budget().has(Cost.INTERACTION)
                && !bearer.budget().has(Cost.BONUS_ACTION);
    }

    /** The bonus action cannot both load the hand crossbow and shoot it. */
    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        boolean stuck = !actor.budget().has(Cost.INTERACTION)
                && actor.sheet().strikes().stream()
                        .anyMatch(it -> it.uses(CrossbowExpert.HAND) && needsLoading(actor, it));
        return stuck ? List.of() : EXPERT.deeds(actor, fight);
    }

    @Override
    public @Nullable String closing(TurnQuestion turn) {
        return EXPERT.closing(turn);
    }

    @Override
    public void attacking(Blow blow, Table table) {
        EXPERT.attacking(blow);
        var shooter = blow.attacker();
        if (needsLoading(shooter, blow.strike())) {
            var cost = shooter.budget().has(Cost.INTERACTION) ? Cost.INTERACTION : Cost.BONUS_ACTION;
            shooter.budget().spend(cost);
            table.tell(
                    Tweaks.RULE, "{} loads with the {}.", shooter, cost.label().toLowerCase(Locale.ROOT));
        } else if (isQuick(blow.strike())) {
            Counters.useThisTurn(shooter, blow.strike().attack().name());
        }
    }
}
