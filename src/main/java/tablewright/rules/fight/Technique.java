package tablewright.rules.fight;

/** Attached to an attack that is made in a special way, to which a weapon's property can still be added. */
public interface Technique extends Hooks {}
