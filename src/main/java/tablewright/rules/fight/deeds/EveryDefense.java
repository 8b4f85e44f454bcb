package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Hooks;

/** On an attack whose target is to be offered even the defenses that nobody would choose, so as to compare them. */
public record EveryDefense() implements Hooks {}
