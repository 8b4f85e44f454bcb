package tablewright.rules.fight;

/** For an effect that changes speed rolls. Under a defense that has none, it does nothing. */
public interface SpeedHooks {
    /** The bearer's speed roll for this attack. */
    default Edge attackSpeed(Blow blow, Edge edge) {
        return edge;
    }

    /** The bearer's speed roll for any defense. */
    default Edge defenseSpeed(Combatant defender, Edge edge) {
        return edge;
    }
}
