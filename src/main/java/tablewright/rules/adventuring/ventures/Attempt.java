package tablewright.rules.adventuring.ventures;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.adventuring.ExtraAbility;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.sheet.Pick;

/** An ability check at a task, or with no DC a contest among those who try. A house rule overrides parts. */
public class Attempt implements Venture {
    private static final String RULE = "5e.check";
    private static final String ROLL = "roll";
    private static final String TASK = "task";
    private static final String EDGE = "edge";
    private static final String SAVE = "-save";

    private final CheckRules checks;
    private final TerrainRules terrain;
    private final List<ExtraAbility> extras;

    /** What the DM grants for the circumstances. */
    enum Odds implements Keyed {
        NEITHER,
        ADVANTAGE,
        DISADVANTAGE
    }

    public Attempt(Ruleset rules) {
        this.checks = CheckRules.of(rules);
        this.terrain = TerrainRules.of(rules);
        this.extras = ExtraAbility.inForce(rules.sheetRules());
    }

    @Override
    public String key() {
        return "check";
    }

    @Override
    public String title() {
        return "Attempt a task";
    }

    @Override
    public String verb() {
        return "Roll";
    }

    @Override
    public Group group() {
        return Group.CHECKS;
    }

    @Override
    public List<Field> fields() {
        var rolls = new ArrayList<Pick.Value>();
        checks.skills().forEach(it -> rolls.add(new Pick.Value(it.key(), checks.label(it))));
        Stream.of(Ability.values()).forEach(it -> rolls.add(new Pick.Value(it.key(), it.label())));
        for (var extra : extras) {
            rolls.add(new Pick.Value(extra.key(), extra.name()));
            rolls.add(new Pick.Value(extra.key() + SAVE, extra.name() + " save"));
        }
        var fields = new ArrayList<Field>();
        fields.add(Field.choice(ROLL, "Skill or ability", rolls));
        fields.add(Field.difficulty().explained("a contest"));
        fields.add(task());
        fields.add(Field.choice(EDGE, "Advantage", Odds.values()));
        if (terrain.difficultyFor(1) > 0) {
            fields.add(terrain.terrainField());
        }
        return fields;
    }

    protected Field task() {
        return Field.text(TASK, "Task");
    }

    protected static String task(Particulars given) {
        return given.text(TASK);
    }

    private Optional<ExtraAbility> extra(Particulars given) {
        return extras.stream()
                .filter(it -> given.text(ROLL).startsWith(it.key()))
                .findFirst();
    }

    protected Check check(Combatant who, Particulars given) {
        String key = given.text(ROLL);
        var check = extra(given)
                .map(it -> it.check(who))
                .or(() -> Stream.of(Ability.values())
                        .filter(it -> it.key().equals(key))
                        .findFirst()
                        .map(it -> Check.of(who, it)))
                .orElseGet(() -> Check.of(who, Skill.parse(key)));
        return switch (given.choice(EDGE, Odds.class)) {
            case NEITHER -> check;
            case ADVANTAGE -> check.addAdvantage("the DM");
            case DISADVANTAGE -> check.addDisadvantage("the DM");
        };
    }

    private int difficulty(Particulars given) {
        return given.number(Particulars.DC) + terrain.difficultyFor(given.number(Particulars.TERRAIN));
    }

    private static boolean isSave(Particulars given) {
        return given.text(ROLL).endsWith(SAVE);
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        if (isSave(given) && !given.has(Particulars.DC)) {
            throw new BadInput("A save needs a DC.");
        }
        return "";
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        if (isSave(given)) {
            var extra = extra(given).orElseThrow();
            return extra.name() + " save " + extra.save(who).signed() + ", DC " + given.number(Particulars.DC) + ".";
        }
        var check = check(who, given);
        String rolled = given.has(Particulars.DC)
                ? Trial.describe(check, difficulty(given))
                : check.purpose() + " " + check.bonus().signed() + ".";
        return rolled + " Passive " + check.passive(fight).value() + ".";
    }

    @Override
    public void play(Particulars given, Outing outing) {
        var fight = outing.fight();
        var table = outing.table();
        if (!task(given).isEmpty()) {
            table.tell(RULE, "The task: {}", task(given));
        }
        if (isSave(given)) {
            table.together(outing.able(), who -> save(who, given).succeeds(fight, table));
        } else if (given.has(Particulars.DC)) {
            table.together(
                    outing.able(),
                    who -> checks.attempt(check(who, given), task(given), difficulty(given), fight, table));
        } else {
            contest(given, outing);
        }
    }

    private SavingThrow save(Combatant who, Particulars given) {
        var save = extra(given).orElseThrow().savingThrow(who, given.number(Particulars.DC));
        switch (given.choice(EDGE, Odds.class)) {
            case ADVANTAGE -> save.addAdvantage("the DM");
            case DISADVANTAGE -> save.addDisadvantage("the DM");
            case NEITHER -> {}
        }
        return save;
    }

    private void contest(Particulars given, Outing outing) {
        var rivals = outing.able();
        int[] totals = new int[rivals.size()];
        outing.table()
                .together(
                        rivals,
                        who -> totals[rivals.indexOf(who)] = check(who, given)
                                .roll(RULE, outing.fight(), outing.table())
                                .total());
        if (rivals.size() > 1) {
            int best = IntStream.of(totals).max().orElseThrow();
            var ahead = rivals.stream()
                    .filter(it -> totals[rivals.indexOf(it)] == best)
                    .toList();
            outing.table()
                    .tell(RULE, ahead.size() == 1 ? "{} wins, with {}." : "{} tie, at {}.", Outing.names(ahead), best);
        }
    }
}
