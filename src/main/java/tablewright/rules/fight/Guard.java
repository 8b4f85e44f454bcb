package tablewright.rules.fight;

/** Something that cuts damage before armor does, such as a parry. */
public interface Guard {
    Guard NONE = (harm, table) -> false;

    /** Returns true if the attack or spell now has no effect at all. */
    boolean stops(Harm harm, Table table);
}
