package tablewright.rules.revised.feats;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** "Prodigy": +3 with one skill, language or tool, however often it is chosen. */
record Prodigy() implements Knack {
    static final String KEY = "prodigy";

    private static final String NAME = "Prodigy";
    private static final int BONUS = 3;

    /** The feat's other choices are bare keys, and these are ids. */
    private static Stream<Proficiency> gifts(StatBlock prodigy) {
        return prodigy.talents().chosenFor(KEY).stream()
                .filter(it -> it.contains(":"))
                .distinct()
                .map(Proficiency::ofId);
    }

    @Override
    public Figure skill(StatBlock creature, Skill skill, Figure soFar) {
        return soFar.plus(
                gifts(creature).anyMatch(new Proficiency(Proficiency.Kind.SKILL, skill.key())::equals) ? BONUS : 0,
                NAME);
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var bonus =
                Figure.of(sheet.creature().proficiencyBonus(), "proficiency").plus(BONUS, NAME);
        return gifts(sheet.creature())
                .filter(it -> it.kind() != Proficiency.Kind.SKILL)
                .map(it -> Stat.bonus(it.label(), bonus))
                .toList();
    }
}
