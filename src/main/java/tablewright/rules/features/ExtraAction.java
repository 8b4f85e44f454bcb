package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;

/**
 * One more action, which comes as soon as the bearer has used up the one in hand.
 *
 * @param source the bearer's own id, so that it hears of every step
 */
record ExtraAction(String source) implements Effect {
    /** Bots take it before their first attack, which under cycles is their only chance. */
    record Advice(FeatureDeed deed) implements Tactics {
        @Override
        public @Nullable String opening(TurnQuestion turn) {
            var actor = turn.actor();
            boolean useful = turn.allowsAttack()
                    && !actor.effects().has(ExtraAction.class)
                    && deed.isPossible(actor)
                    && actor.budget().hasAttack()
                    && Lists.any(actor.budget().attacks().next(), it -> AttackDeed.isPossible(actor, it, turn.fight()));
            return useful ? deed.key() : null;
        }

        @Override
        public List<Deed> advised(TurnQuestion turn) {
            return List.of(deed);
        }
    }

    static final String MARK = "extra action";

    static void grant(Combatant bearer) {
        var fight = bearer.fight();
        TurnNotes.of(bearer).marked(MARK).put(bearer);
        bearer.effects().add(new ExtraAction(bearer.id()), fight.rules().turns().endOfThisTurn(bearer));
    }

    @Override
    public String label() {
        return "One more action";
    }

    @Override
    public void afterStep(Combatant bearer, Combatant itself, Fight fight, Table table) {
        var budget = bearer.budget();
        if (!budget.has(Cost.ACTION)
                && (!budget.hasActionLeft() || Lists.none(budget.attacks().next(), bearer::canMake))) {
            begin(bearer);
        }
    }

    /** An attack that is left over may have no target, and must not stand in the way of the other actions. */
    @Override
    public List<Deed> deeds(Combatant bearer, Fight fight) {
        if (bearer.budget().has(Cost.ACTION)) return List.of();
        return List.of(new SimpleDeed(
                "next-action",
                "Go on to the extra action",
                "gives up the attacks that are left",
                Cost.NOTHING,
                (actor, in, table) -> begin(actor)));
    }

    private void begin(Combatant bearer) {
        bearer.effects().remove(this);
        bearer.budget().regain(Cost.ACTION);
        bearer.budget().giveUpAttacks();
    }
}
