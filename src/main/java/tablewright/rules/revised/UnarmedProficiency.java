package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;

/** "Unarmed Strikes" need a proficiency of their own. A creature has it if its stat block lists the attack. */
final class UnarmedProficiency implements Adjustment {
    private static final String UNTRAINED = "no";

    static final Pick PICK = new Pick(
            "unarmed-proficiency",
            "Proficient with unarmed strikes",
            "They are a weapon of their own, which nobody knows for free.",
            List.of(new Pick.Value("yes", "Yes"), new Pick.Value(UNTRAINED, "No")),
            Pick.Whose.CHARACTERS);

    @Override
    public Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return creature.character() && attack.isUnarmed() && PICK.of(creature).equals(UNTRAINED)
                ? soFar.plus(-creature.proficiencyBonus(), "not proficient")
                : soFar;
    }

    @Override
    public List<Pick> picks() {
        return List.of(PICK);
    }
}
