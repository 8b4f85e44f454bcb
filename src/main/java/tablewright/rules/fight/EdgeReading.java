package tablewright.rules.fight;

/** Attached to an attack whose advantage counts differently for what turns on it, such as Sneak Attack. */
public interface EdgeReading extends Hooks {
    /** Above 0 for advantage, and below 0 for disadvantage. */
    int net(Blow blow);
}
