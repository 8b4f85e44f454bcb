package tablewright.rules.fight;

import tablewright.rules.sheet.Figure;

/** The attack d20 topic: how an attack is rolled, and whether a natural roll decides it. */
public interface AttackDie {
    String PURPOSE = "attack roll";

    /** {@code net} is the advantage that counts: above 0 for advantage, below for disadvantage. */
    D20 roll(Table table, Combatant attacker, Figure bonus, Edge edge, int net);

    boolean hits(D20 roll, int toBeat);
}
