package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.sheet.SkillList;

/** A roll that can be made from a sheet, or asked of the party. {@code skill} is null but for a skill's check. */
public record Rollable(Kind kind, Ability ability, @Nullable Skill skill, String label) {
    private static final String RULE = "5e.check";
    private static final String WHY = "as called";

    /** In the order in which they are offered. */
    public enum Kind implements Keyed {
        SKILL,
        SAVE,
        CHECK
    }

    /** What the situation adds, beyond anything that the rules know of. */
    public enum Lean implements Keyed {
        NORMAL,
        ADVANTAGE,
        DISADVANTAGE
    }

    public static List<Rollable> inForce(SheetRules rules) {
        var list = SkillList.of(rules);
        var all = new ArrayList<Rollable>();
        list.skills().forEach(it -> all.add(new Rollable(Kind.SKILL, list.ability(it), it, list.label(it))));
        Stream.of(Ability.values()).forEach(it -> all.add(new Rollable(Kind.SAVE, it, null, it.label() + " save")));
        Stream.of(Ability.values()).forEach(it -> all.add(new Rollable(Kind.CHECK, it, null, it.label() + " check")));
        return all;
    }

    /** By its key or label. Throws {@link BadInput} for any other text. */
    public static Rollable named(String typed, SheetRules rules) {
        var all = inForce(rules);
        return all.stream()
                .filter(it -> it.key().equalsIgnoreCase(typed) || it.label.equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + typed + "\" is no check or save under these rules. Use one of: "
                        + all.stream().map(Rollable::key).collect(Collectors.joining(", ")) + "."));
    }

    /** {@code stealth}, {@code dex-save} or {@code dex-check}. */
    public String key() {
        return skill != null ? skill.key() : ability.key() + "-" + kind.key();
    }

    /** Without a DC it tells the total alone. Of several leans, each counts. */
    public void roll(Combatant roller, List<Lean> leans, OptionalInt difficulty, Table table) {
        if (kind == Kind.SAVE) {
            save(roller, leans, difficulty, table);
            return;
        }
        var fight = roller.fight();
        var check = skill == null ? Check.of(roller, ability) : Check.of(roller, skill);
        if (leans.contains(Lean.ADVANTAGE)) check.addAdvantage(WHY);
        if (leans.contains(Lean.DISADVANTAGE)) check.addDisadvantage(WHY);
        if (difficulty.isPresent()) {
            CheckRules.of(fight.rules()).attempt(check, "", difficulty.getAsInt(), fight, table);
        } else {
            check.roll(RULE, fight, table);
        }
    }

    private void save(Combatant saver, List<Lean> leans, OptionalInt difficulty, Table table) {
        var save = SavingThrow.plain(saver, saver, label, ability, difficulty.orElse(1));
        if (leans.contains(Lean.ADVANTAGE)) save.addAdvantage(WHY);
        if (leans.contains(Lean.DISADVANTAGE)) save.addDisadvantage(WHY);
        if (difficulty.isPresent()) {
            save.succeeds(saver.fight(), table);
        } else {
            save.rollUnjudged(saver.fight(), table);
        }
    }
}
