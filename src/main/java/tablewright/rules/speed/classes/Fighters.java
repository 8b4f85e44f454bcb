package tablewright.rules.speed.classes;

import tablewright.rules.adventuring.Springy;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.speed.Drill;

/** The changes to Second Wind and to the Champion. */
final class Fighters {
    private static final String CLASS = "fighter";

    private Fighters() {}

    /** Second Wind as a reaction, between the damage being known and being taken. */
    record LastWind() implements Knack, Reacting.Asks {
        private static final String NAME = "Second Wind";
        private static final String RULE = "speed.fighter.second-wind";

        @Override
        public void aboutToFall(Combatant bearer, Harm harm, Table table) {
            var healing = Dice.of(1, 10).plus(bearer.creature().talents().level(CLASS));
            if (harm.isFromAttack()
                    && Counters.left(bearer, NAME) > 0
                    && Reacting.takes(
                            bearer,
                            NAME,
                            harm.total() + " damage would drop you. Regain " + healing + " first?",
                            table)) {
                Counters.spend(bearer, NAME, 1);
                int amount = new Tally(table, bearer, NAME).roll(healing).report(RULE);
                table.tell(RULE, "{} finds a second wind before the blow lands.", bearer);
                Wounds.heal(amount, bearer, bearer.fight(), table);
            }
        }
    }

    record CriticalSpeed() implements Knack, Drill {
        private static final int WIDER_FROM_LEVEL = 15;

        @Override
        public int criticalSpeed(StatBlock attacker) {
            return attacker.talents().level(CLASS) >= WIDER_FROM_LEVEL ? 18 : 19;
        }
    }

    /** Plain 5e has the long jump already. */
    record Leaper() implements Knack, Springy {
        @Override
        public int highJumpBonus(Combatant bearer) {
            return bearer.creature().modifier(Ability.STR);
        }
    }
}
