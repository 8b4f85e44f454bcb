package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** "Bows and Crossbows": the hooks of whoever has one. */
record Shooting() implements Hooks {
    private static final String SHORTBOW = "shortbow";
    private static final String LONGBOW = "longbow";

    /** How often the bearer has shot this kind of bow in this round. */
    record Loosed(String bow, int shots) implements Effect, Hooks.Choosy {
        @Override
        public String label() {
            return "Shots this round: " + shots + " of " + mostShots(bow) + " with the " + bow;
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
            return shots >= mostShots(bow) && strike.uses(bow);
        }
    }

    static boolean concerns(Strike strike) {
        return !rate(keyOf(strike)).isEmpty();
    }

    private static String keyOf(Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon == null ? "" : weapon.key();
    }

    /** 0 for anything but a bow. */
    private static int mostShots(String weaponKey) {
        return switch (weaponKey) {
            case SHORTBOW -> 2;
            case LONGBOW -> 1;
            default -> 0;
        };
    }

    /** In words, and empty for a weapon that has no rate of fire. */
    static String rate(String weaponKey) {
        int loading = Unloaded.actionsToLoad(weaponKey);
        if (loading > 0) {
            return "1 in " + (loading + 1) + " rounds";
        }
        return mostShots(weaponKey) == 0 ? "" : mostShots(weaponKey) + " a round";
    }

    static List<Stat> stats(StatBlock shooter, Strike strike) {
        String key = keyOf(strike);
        int loading = Unloaded.actionsToLoad(key);
        if (loading == 0) {
            return concerns(strike)
                    ? List.of(new Stat("Shots", rate(key), "the most that this bow allows"))
                    : List.of();
        }
        String actions = loading + (loading == 1 ? " action" : " actions");
        return List.of(
                new Stat("In normal range", "+1", "a crossbow's bonus to hit"),
                new Stat(
                        "Loads with",
                        Unloaded.loadsQuickly(shooter, key) ? "an interaction or bonus action" : actions,
                        "it takes a free hand"));
    }

    @Override
    public void attacking(Blow blow) {
        var strike = blow.strike();
        var effects = blow.attacker().effects();
        String key = keyOf(strike);
        if (Unloaded.actionsToLoad(key) > 0) {
            blow.addBonus(strike.incrementsPassed(blow.distance()) == 0 ? 1 : 0, "crossbow in normal range");
            effects.add(new Unloaded(key, Unloaded.actionsToLoad(key)), Expiry.NEVER);
        } else if (mostShots(key) > 0) {
            var before =
                    Lists.first(effects.ofType(Loosed.class), it -> it.bow().equals(key));
            before.ifPresent(effects::remove);
            effects.add(new Loosed(key, before.map(Loosed::shots).orElse(0) + 1), Expiry.END_OF_ROUND);
        }
    }
}
