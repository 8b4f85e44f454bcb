package tablewright.rules.revised;

import tablewright.rules.content.Condition;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Worded;

/** The effects that a called shot can name. */
enum Call implements Worded {
    GAP("gap", "Find a gap", "its damage reduction does not count"),
    HINDER("hinder", "Hinder", "its next attack has disadvantage"),
    EXPOSE("expose", "Expose", "the next attack on it has advantage"),
    TRIP("trip", "Trip", "Strength save or prone"),
    DRIVE_BACK("drive-back", "Drive back", "Strength save or pushed 5 ft."),
    SLOW("slow", "Slow", "its speed is halved"),
    DISARM("disarm", "Disarm", "also try to disarm it"),
    SUNDER("sunder", "Sunder", "also try to break its weapon"),
    OTHER("other", "Something else", "tell the DM, who applies it");

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final Words words;

    Call(String key, String label, String hint) {
        this.words = new Words(key, label, hint);
    }

    boolean suits(Blow blow) {
        var target = blow.target();
        return switch (this) {
            case GAP -> !target.sheet().rules().armor().reductionScope().isEmpty();
            case TRIP -> !target.has(Condition.PRONE);
            case DISARM -> WeaponAttack.isArmed(target);
            case SUNDER -> WeaponAttack.isArmed(target) && WeaponAttack.isMeleeWeapon(blow.strike());
            case HINDER, EXPOSE, DRIVE_BACK, SLOW, OTHER -> true;
        };
    }

    @Override
    public Words words() {
        return words;
    }
}
