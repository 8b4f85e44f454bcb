package tablewright.rules.fight;

/** The hooks of an attack that aims at something in particular. A weapon's property can be used along with it. */
public interface Aimed extends Hooks {}
