package tablewright.rules.fight;

/** Attached to an attack that has more to it once it has hit or missed. */
public interface Sequel extends Hooks {
    void follow(Blow blow, Table table);
}
