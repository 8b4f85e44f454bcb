package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Choice;

/** A direction to move in or to face. {@code east} and {@code south} mean something only on a grid. */
public record Bearing(String key, String label, int east, int south) implements Choice {}
