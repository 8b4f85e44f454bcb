package tablewright.rules.classes;

import tablewright.rules.build.Built;
import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.testing.RandomCast;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Size;
import java.util.SplittableRandom;
import tablewright.rules.content.StatBlock;
import java.util.stream.Stream;

/** Built characters of any class and level, under any preset, on a map or none. */
class ClassFightsTest extends FightProperties {
    private static final List<String> CLASSES = List.of(
            "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer",
            "warlock", "wizard");

    private final Map<Long, List<StatBlock>> parties = new HashMap<>();

    @Override
    protected Fight fight(long seed) {
        var cast = new RandomCast(new SplittableRandom(seed));
        var choices = cast.any(RuleBook.presets()).choices();
        return cast.fight(choices, parties.computeIfAbsent(seed, it -> party(it, choices)));
    }

    private static List<StatBlock> party(long seed, RuleChoices choices) {
        var cast = new RandomCast(new SplittableRandom(-seed));
        var bear = Party.ogre("Bear").hitPoints(30).size(Size.LARGE).statBlock();
        return Stream.of(CLASSES.get((int) (seed % CLASSES.size())), cast.any(CLASSES))
                .map(it -> Built.of(it, cast.any(List.of(3, 7, 14, 20))).under(choices).statBlock())
                .map(it -> it.changed(draft -> draft.forms = List.of(bear)))
                .toList();
    }
}
