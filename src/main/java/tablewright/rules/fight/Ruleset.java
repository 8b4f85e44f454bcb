package tablewright.rules.fight;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;

/** A campaign's choices, assembled: one option for each topic, and the add-ons. */
public record Ruleset(
        SheetRules sheetRules,
        DefenseRules defense,
        TurnStructure turns,
        AttackDie attackDie,
        AdvantageRule advantage,
        CriticalRule criticals,
        DyingRule dying) {
    /** A rule whose questions can be answered once and for all. */
    public interface Asking {
        List<StandingChoice> standingChoices();

        /** False if this kind of question is the rule's, and this creature is never asked it. */
        default boolean matters(String kind, Sheet sheet) {
            return true;
        }
    }

    public Sheet sheet(StatBlock creature) {
        var refitted = Overrides.rescored(creature);
        for (var rule : all(Adjustment.class)) {
            refitted = rule.refit(refitted);
        }
        return new Sheet(refitted, sheetRules);
    }

    /** The rules in force that are of this type, in order. */
    public <T> List<T> all(Class<T> type) {
        return sheetRules.all(type);
    }

    public List<StandingChoice> standingChoices() {
        return Stream.of(
                        defense.standingChoices().stream(),
                        turns.standingChoices().stream(),
                        all(Asking.class).stream().flatMap(it -> it.standingChoices().stream()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Only those that this creature can be asked. */
    public List<StandingChoice> standingChoicesFor(Sheet sheet) {
        return standingChoices().stream()
                .filter(choice -> all(Asking.class).stream().allMatch(it -> it.matters(choice.kind(), sheet)))
                .toList();
    }

    /** What these rules ask about each creature. */
    public List<Pick> picks() {
        return all(Adjustment.class).stream()
                .flatMap(it -> it.picks().stream())
                .distinct()
                .toList();
    }

    /** The effects that can be put on by hand under these rules, by key. */
    public Map<String, Effect> byHand() {
        var effects = new LinkedHashMap<String, Effect>();
        all(ByHand.class).forEach(rule -> effects.putAll(rule.effectsByHand()));
        return effects;
    }

    /** Those that are hooks too are asked through the combatant. */
    public List<DeedSource> deedSources() {
        return Lists.only(all(DeedSource.class), it -> !(it instanceof Hooks));
    }
}
