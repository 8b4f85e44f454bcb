package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.CrossbowExpert;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.sheet.Strike;
import tablewright.rules.supplies.Ammunition;

/**
 * "Crossbow Notes": the bearer's crossbow has been shot. Work on loading it is kept from round to round.
 *
 * @param crossbow the weapon's key
 */
record Unloaded(String crossbow, int actionsLeft) implements Effect {
    private static final String RULE = "revised.bow.crossbow-loading";

    /** 0 for anything but a crossbow. */
    static int actionsToLoad(String weaponKey) {
        return switch (weaponKey) {
            case Reforging.HAND_CROSSBOW, Reforging.LIGHT_CROSSBOW -> 1;
            case Reforging.HEAVY_CROSSBOW -> 3;
            default -> 0;
        };
    }

    static boolean loadsQuickly(StatBlock shooter, String weaponKey) {
        return actionsToLoad(weaponKey) == 1 && shooter.talents().has(CrossbowExpert.KEY);
    }

    private String name() {
        return crossbow.replace("crossbow-", "") + " crossbow";
    }

    @Override
    public String label() {
        return "Unloaded " + name() + (actionsLeft > 1 ? ": " + actionsLeft + " actions to load" : "");
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.uses(crossbow);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var costs = loadsQuickly(actor.creature(), crossbow)
                ? List.of(Cost.INTERACTION, Cost.BONUS_ACTION, Cost.ACTION)
                : List.of(Cost.ACTION);
        return actor.sheet().strikes().stream()
                .filter(it ->
                        bars(it) && Ammunition.isReadyButFor(Unloaded.class, actor, it) && hasHandToLoad(actor, it))
                .limit(1)
                .<Deed>flatMap(strike -> costs.stream().map(cost -> new Loading(this, strike, cost)))
                .toList();
    }

    /** A shield is slung for a weapon that takes both hands anyway, but not for a hand crossbow. */
    private static boolean hasHandToLoad(Combatant actor, Strike strike) {
        var held = actor.hands().weapons();
        if (held.size() == 2 && Lists.any(held, it -> it.attackIndex() == strike.attackIndex())) {
            return false;
        }
        return strike.hands() == 2 ? Bodies.hasBothHands(actor) : Bodies.canUseBothHands(actor);
    }

    /** It stands among the attacks, where the shot was. */
    private record Loading(Unloaded state, Strike strike, Cost cost) implements Deed {
        @Override
        public String key() {
            return "load-" + state.crossbow + "-" + cost.key();
        }

        @Override
        public String label() {
            return "Load the " + state.name();
        }

        @Override
        public Purpose purpose() {
            return Purpose.LOAD;
        }

        @Override
        public String hint() {
            return switch (cost) {
                case INTERACTION -> "with the object interaction";
                case BONUS_ACTION -> "as a bonus action";
                default -> state.actionsLeft + (state.actionsLeft == 1 ? " action" : " actions") + " to go";
            };
        }

        @Override
        public void perform(Combatant actor, Fight fight, Table table) {
            actor.budget().spend(cost);
            Drawing.takeUp(actor, strike);
            actor.hands().hold(List.of(strike));
            int left = state.actionsLeft - 1;
            if (left > 0) {
                actor.effects().replace(state, new Unloaded(state.crossbow, left));
                table.tell(Line.Kind.DEED, RULE, "{} winds the {}: {} to go.", actor, state.name(), left);
            } else {
                actor.effects().remove(state);
                table.tell(Line.Kind.DEED, RULE, "{} loads the {}.", actor, state.name());
            }
        }
    }
}
