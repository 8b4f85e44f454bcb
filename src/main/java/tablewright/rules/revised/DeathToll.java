package tablewright.rules.revised;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** "Death Toll": how often the bearer has died. */
public record DeathToll(int deaths) implements Effect {
    private static final int LAST = 3;
    private static final String RULE = "revised.dying.death-toll";
    private static final String WHAT_IT_TAKES = "only True Resurrection, Wish or divine intervention";

    static void count(Combatant character, Table table) {
        var toll = new DeathToll(deathsOf(character) + 1);
        character.effects().removeAll(DeathToll.class);
        character.effects().add(toll, Expiry.NEVER);
        if (isPaid(character)) {
            table.tell(RULE, "{} has died {} times: {} can restore life now.", character, toll.deaths(), WHAT_IT_TAKES);
        }
    }

    /** Whether ordinary magic can no longer bring it back. */
    static boolean isPaid(Combatant character) {
        return deathsOf(character) >= LAST;
    }

    static void warnOfReturn(Combatant character, Table table) {
        if (isPaid(character)) {
            table.tell(
                    Line.Kind.RULING,
                    RULE,
                    "{} has died {} times, so {} can have done this.",
                    character,
                    deathsOf(character),
                    WHAT_IT_TAKES);
        }
    }

    private static int deathsOf(Combatant character) {
        var toll = character.effects().first(DeathToll.class);
        return toll == null ? 0 : toll.deaths();
    }

    @Override
    public String label() {
        return deaths < LAST ? "Deaths: " + deaths + " of " + LAST : "Deaths: " + deaths + ", past ordinary magic";
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
