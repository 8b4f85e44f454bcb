package tablewright.rules.speed;

import tablewright.rules.fight.Hooks;

/** Attached to an attack against which the defender's speed roll has disadvantage. */
public record Pressed(String reason) implements Hooks {}
