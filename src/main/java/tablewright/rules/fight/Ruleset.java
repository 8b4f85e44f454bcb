package tablewright.rules.fight;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;

/** A campaign's choices, assembled: one option for each topic. */
public record Ruleset(
        SheetRules sheetRules,
        DefenseRules defense,
        TurnStructure turns,
        AttackDie attackDie,
        AdvantageRule advantage,
        CriticalRule criticals,
        DyingRule dying) {

    public Sheet sheet(StatBlock creature) {
        return new Sheet(creature, sheetRules);
    }

    public List<StandingChoice> standingChoices() {
        return Stream.concat(defense.standingChoices().stream(), turns.standingChoices().stream())
                .toList();
    }
}
