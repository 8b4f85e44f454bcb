package tablewright.rules.gear;

/** A lasting effect that tells of harm to one of its bearer's weapons. */
public interface Breakage {
    /** The name of the weapon's attack. */
    String weapon();

    boolean destroyed();
}
