package tablewright.rules.adventuring;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** Plain 5e: an hour to spend Hit Dice, or eight to heal fully. */
final class PlainRests implements RestRules {
    @Override
    public int minutes(Rest rest) {
        return rest == Rest.SHORT ? Durations.HOUR : 8 * Durations.HOUR;
    }

    @Override
    public int minutesBetweenLongRests() {
        return Durations.DAY;
    }

    @Override
    public String outlook(Combatant rester, Respite respite) {
        if (respite.interrupted()) {
            return "Gains nothing.";
        }
        if (respite.rest() == Rest.SHORT) {
            return "";
        }
        return rester.health().exhaustion() > 0 ? "Heals fully, and loses a level of exhaustion." : "Heals fully.";
    }

    @Override
    public void benefit(Combatant rester, Respite respite, Fight fight, Table table) {
        if (respite.interrupted()) {
            table.tell(Resting.RULE, "The rest is broken, and {} gains nothing from it.", rester);
            return;
        }
        Resting.renew(rester, respite.rest(), effect -> false, table);
        boolean canHeal =
                rester.health().life() == Life.UP || fight.rules().dying().wakesUnaided(rester);
        if (respite.rest() == Rest.LONG) {
            sleep(rester, fight, table);
        } else if (canHeal) {
            new Recuperation(rester, fight, table).spend(respite.spending());
        }
        Resting.finish(rester, respite.rest(), fight, table);
    }

    private static void sleep(Combatant rester, Fight fight, Table table) {
        if (rester.health().exhaustion() > 0) {
            Exhaustion.set(rester.health().exhaustion() - 1, rester, fight, table);
        }
        if (rester.health().life() == Life.UP || fight.rules().dying().wakesUnaided(rester)) {
            Resting.healFully(rester, fight, table);
        }
        Resting.regainHitDice(1, rester, table);
    }
}
