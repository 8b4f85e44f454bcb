package tablewright.rules.classes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.effects.Surprised;

/** Entering a rage. What it gives is data, which asks whether its bearer is {@link Raging}. */
public final class Rage implements Tactics {
    static final String RULE = "classes.rage";

    private static final String NAME = "Rage";
    private static final String KEY = "rage";

    /** By barbarian level. */
    public static int damageBonus(StatBlock barbarian) {
        int level = barbarian.talents().level("barbarian");
        return level >= 16 ? 4 : level >= 9 ? 3 : 2;
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        if (!isPossible(actor)) {
            return List.of();
        }
        String hint = "+" + damageBonus(actor.creature()) + " damage and resistance"
                + (isUnlimited(actor) ? "" : ", " + Counters.left(actor, NAME) + " left");
        var plain = new SimpleDeed(KEY, NAME, hint, Cost.BONUS_ACTION, (it, in, table) -> begin(it, false, table));
        var frenzy = new SimpleDeed(
                "frenzy",
                "Rage in a frenzy",
                "a bonus attack from your next turn, then exhaustion",
                Cost.BONUS_ACTION,
                (it, in, table) -> begin(it, true, table));
        return Using.has(actor, "frenzy") ? List.of(plain, frenzy) : List.of(plain);
    }

    /** Feral Instinct. It is settled before initiative, as a surprised creature declares nothing. */
    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        if (bearer.effects().has(Surprised.class)
                && Using.has(bearer, "feral-instinct")
                && !Conditions.incapacitate(bearer)
                && isPossible(bearer)
                && table.agrees(bearer, "feral-instinct", "You are surprised. Rage to act anyway?", NAME, "No", true)) {
            bearer.effects().removeAll(Surprised.class);
            begin(bearer, false, table);
        }
    }

    /** A bot rages once it has somebody to hit, and never risks a frenzy's exhaustion. */
    @Override
    public @Nullable String opening(TurnQuestion turn) {
        var actor = turn.actor();
        boolean engaged = actor.budget().has(Cost.BONUS_ACTION)
                && isPossible(actor)
                && actor.sheet().strikes().stream()
                        .anyMatch(it -> Using.isMeleeWeapon(it) && AttackDeed.isPossible(actor, it, turn.fight()));
        return engaged ? KEY : null;
    }

    private static boolean isPossible(Combatant actor) {
        return !actor.effects().has(Raging.class) && (isUnlimited(actor) || Counters.left(actor, NAME) > 0);
    }

    private static boolean isUnlimited(Combatant actor) {
        return Using.has(actor, "primal-champion");
    }

    private static void begin(Combatant actor, boolean frenzy, Table table) {
        if (!isUnlimited(actor)) {
            Counters.spend(actor, NAME, 1);
        }
        table.tell(Line.Kind.DEED, RULE, "{} flies into a {}.", actor, frenzy ? "frenzy" : "rage");
        Concentration.end(actor, table);
        boolean fed = !actor.budget().attacks().made().isEmpty()
                || actor.fight().clock().round() == 0;
        actor.effects()
                .add(
                        new Raging(actor.id(), Raging.ROUNDS, fed, frenzy, Using.has(actor, "mindless-rage")),
                        Expiry.NEVER);
    }
}
