package tablewright.rules.speed.classes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.classes.Raging;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.feats.ExtraStrike;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.TwoWeaponRule;

/** "Frenzy": raging and reckless, a bonus action is a melee attack, or one with each of two weapons. */
record Frenzy() implements Knack, Tactics {
    private static final String KEY = "frenzy";
    private static final String NAME = "Frenzy";
    private static final String RULE = "speed.berserker.frenzy";

    private static boolean isOpen(Combatant berserker) {
        return berserker.effects().has(Raging.class) && Qualities.has(berserker, Quality.RECKLESS);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var strikes = isOpen(actor) ? ExtraStrike.melee(actor) : List.<Strike>of();
        var second = strikes.size() == 2 ? offHand(actor, strikes.get(0), strikes.get(1)) : List.<Strike>of();
        if (second.isEmpty()) {
            return ExtraStrike.asBonusAction(KEY, NAME, RULE, strikes);
        }
        return List.of(new SimpleDeed(KEY, NAME, "an attack with each weapon", Cost.BONUS_ACTION, (it, in, table) -> {
            table.tell(RULE, "{} attacks with both weapons in a frenzy.", it);
            ExtraStrike.make(it, NAME, strikes.subList(0, 1), table);
            if (it.canAct() && !in.isOver()) {
                ExtraStrike.make(it, NAME, ExtraStrike.possible(it, second.stream()), table);
            }
        }));
    }

    /** Empty unless the rules let these two be fought with together. */
    private static List<Strike> offHand(Combatant actor, Strike first, Strike other) {
        var rule = TwoWeaponRule.of(actor.sheet().rules(), actor.creature());
        return actor.sheet().strikes().stream()
                .filter(it -> it.mode() == Strike.Mode.OFF_HAND && it.attackIndex() == other.attackIndex())
                .filter(it -> other.hands() > 0 && rule.pairs(first, it))
                .toList();
    }

    @Override
    public @Nullable String closing(TurnQuestion turn) {
        return isOpen(turn.actor()) ? KEY : null;
    }
}
