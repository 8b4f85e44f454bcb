package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Hooks;

/** Hooks that offer another way to attack, and know when it is the better one. */
public interface AttackAdvice extends Hooks, Gambit {}
