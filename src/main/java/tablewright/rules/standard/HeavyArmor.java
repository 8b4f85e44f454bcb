package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;

/** Heavy armor slows a character who lacks the Strength that it lists, and any armor hinders the untrained. */
public final class HeavyArmor implements Adjustment, Endowment {
    private static final int PENALTY_FEET = 10;

    static final Pick SLOWED = new Pick(
            "slowed-by-armor",
            "Slowed by heavy armor",
            "By 10 ft., without the Strength that it lists. A dwarf never is.",
            List.of(new Pick.Value("yes", "Yes"), new Pick.Value("no", "No")),
            Pick.Whose.CHARACTERS);

    /** A creature always meets the requirements of its own equipment. */
    public static Figure slowed(StatBlock wearer, int strengthNeeded, Figure speed) {
        int spare = Math.max(0, speed.value() - Sheet.SLOWEST_SPEED);
        return wearer.character() && wearer.abilities().strength() < strengthNeeded
                ? speed.plus(-Math.min(spare, PENALTY_FEET), "too weak for the armor")
                : speed;
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        var armor = creature.protection().armor();
        return armor == null || SLOWED.of(creature).equals("no")
                ? soFar
                : slowed(creature, armor.plainStrength(), soFar);
    }

    @Override
    public List<Pick> picks() {
        return List.of(SLOWED, UntrainedArmor.TRAINING);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return UntrainedArmor.hinders(sheet.creature()) ? List.of(new UntrainedArmor()) : List.of();
    }
}
