package tablewright.rules.bots;

import org.jspecify.annotations.Nullable;
import tablewright.rules.estimates.Outlook;
import tablewright.rules.features.Temptation;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.spellcasting.SpellChoice;

/** Whether a bot does better with one of its features or spells than with its attacks. */
final class SpecialChoice {
    /** What a creature's feature does over several rounds is hard to guess, so one that does any good is tried once. */
    private static final double NOVELTY = 0.01;

    /** A character keeps a limited use for something that is worth this many hit points. */
    private static final double LEAST_GAIN = 1;

    private final TurnQuestion turn;
    private final Combatant actor;
    private final Outlook outlook;
    private double attacks = -1;
    private @Nullable Deed best;
    private double most;

    private SpecialChoice(TurnQuestion turn, Style style) {
        this.turn = turn;
        this.actor = turn.actor();
        this.outlook = Outlook.of(actor, style.care());
    }

    /** Null if it should go on as a creature with neither would. */
    static @Nullable Deed best(TurnQuestion turn, Playbook book, Style style) {
        var actor = turn.actor();
        var specials = book.specials(actor);
        SpecialChoice choice = null;
        for (int i = 0; i < specials.size(); i++) {
            var special = specials.get(i);
            if (special.deed().isAffordable(actor) && turn.allows(special.cost())) {
                choice = choice == null ? new SpecialChoice(turn, style) : choice;
                choice.weigh(special);
            }
        }
        var spells = book.spells;
        if (spells != null && isOpen(Cost.ACTION, spells, turn)) {
            choice = choice == null ? new SpecialChoice(turn, style) : choice;
            choice.weigh(spells, Cost.ACTION, choice.attacks());
        }
        if (spells != null && isOpen(Cost.BONUS_ACTION, spells, turn)) {
            choice = choice == null ? new SpecialChoice(turn, style) : choice;
            choice.weigh(spells, Cost.BONUS_ACTION, 0);
        }
        return choice == null ? null : choice.best;
    }

    private static boolean isOpen(Cost cost, SpellChoice spells, TurnQuestion turn) {
        return spells.hasAny(cost) && turn.actor().budget().has(cost) && turn.allows(cost);
    }

    private void weigh(Playbook.Special special) {
        var deed = special.deed();
        double hope = special.worth().atBest(actor, outlook);
        if (hope <= most) {
            return;
        }
        boolean character = actor.creature().character();
        double price = forgone(special) + (character && deed.feature().limit() != null ? LEAST_GAIN : 0);
        double novelty = !character && Temptation.isUntried(deed.feature(), actor) ? NOVELTY : 0;
        if (Math.max(hope - price, novelty * hope) > most && deed.isPossible(actor)) {
            double worth = special.worth().exactly(actor, outlook);
            offer(deed, Math.max(worth - price, novelty * worth));
        }
    }

    private void weigh(SpellChoice spells, Cost cost, double forgone) {
        var pick = spells.best(cost, actor, outlook, most + forgone);
        if (pick != null) {
            offer(pick.deed(), pick.gain() - forgone);
        }
    }

    private void offer(Deed deed, double gain) {
        if (gain > most) {
            best = deed;
            most = gain;
        }
    }

    private double forgone(Playbook.Special special) {
        if (special.cost() != Cost.ACTION) {
            return 0;
        }
        var left = actor.budget().attacks();
        boolean keepsSome = special.deed().isPartOfMultiattack(actor) && left.damageLeft() > 0;
        return attacks()
                * (keepsSome ? 1 - left.after(special.deed().feature().name()).damageLeft() / left.damageLeft() : 1);
    }

    private double attacks() {
        if (attacks < 0) {
            attacks = AttackChoice.worthOfTheRest(turn);
        }
        return attacks;
    }
}
