package tablewright.rules.individualspeed;

import java.util.List;
import java.util.stream.IntStream;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Nature;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** "Extending To Include Monsters": each one that walks rolls its own Dexterity as it enters a fight. */
final class MonsterSpeed implements Endowment, Adjustment {
    private static final String RULE = "individual-speed.monster.roll";
    private static final int HIGHEST_SCORE = 30;

    static final RuleTable ROLL = new RuleTable(
            "individual-speed.monster-roll",
            "A monster's own Dexterity",
            List.of(
                    RuleTable.Column.number("dice", "Dice", 1, 10),
                    RuleTable.Column.number("sides", "Sides", 2, 20),
                    RuleTable.Column.number("less", "Less", 0, 100)),
            List.of(RuleTable.Row.of("roll", "Added to the listed score", 3, 6, 10)));

    static final Pick ROLLS = new Pick(
            "individual-speed.rolls",
            "Individual speed",
            "Constructs, and creatures that hover or mostly fly or swim, usually keep their listed speed.",
            List.of(
                    new Pick.Value("usual", "As usual for its kind"),
                    new Pick.Value("yes", "Each rolls its own"),
                    new Pick.Value("no", "Keeps the listed speed")),
            Pick.Whose.CREATURES);

    private final Term dice;
    private final int less;
    private final boolean changesEverything;

    MonsterSpeed(Settings settings) {
        this.dice = Term.of(settings.number(ROLL, "roll", "dice"), settings.number(ROLL, "roll", "sides"));
        this.less = settings.number(ROLL, "roll", "less");
        this.changesEverything = settings.isAlternative(IndividualSpeed.WHOLE_DEXTERITY);
    }

    private static boolean rolls(StatBlock creature) {
        var nature = creature.nature();
        int otherwise = Math.max(nature.speed(Nature.Gait.FLY), nature.speed(Nature.Gait.SWIM));
        boolean walks = !nature.type().equals("construct") && !nature.hovers() && otherwise < walkingSpeed(creature);
        String picked = ROLLS.of(creature);
        return !creature.character() && (picked.equals("usual") ? walks : picked.equals("yes"));
    }

    static int walkingSpeed(StatBlock creature) {
        return creature.nature().speeds().isEmpty()
                ? creature.speed()
                : creature.nature().speed(Nature.Gait.WALK);
    }

    private static Pace pace(Sheet sheet) {
        return sheet.rules().all(Pace.class).get(0);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        if (!rolls(sheet.creature())) {
            return List.of();
        }
        var listed = sheet.creature().abilities();
        var pace = pace(sheet);
        var byScore = IntStream.rangeClosed(1, HIGHEST_SCORE)
                .mapToObj(score -> new RolledDexterity(
                        score, pace.feet(listed.with(Ability.DEX, score)) - pace.feet(listed), changesEverything))
                .toList();
        return List.of(new Hooks() {
            @Override
            public void joins(Combatant bearer, Fight fight, Table table) {
                if (!bearer.effects().has(RolledDexterity.class)) {
                    roll(bearer, byScore, table);
                }
            }
        });
    }

    private void roll(Combatant monster, List<RolledDexterity> byScore, Table table) {
        var listed = monster.creature().abilities();
        int rolled = dice.total(table.roll(monster, "its own Dexterity", dice.count(), dice.sides()));
        int score = Math.max(1, Math.min(HIGHEST_SCORE, rolled + listed.dexterity() - less));
        int maximum = monster.maxHitPoints();
        monster.effects().add(byScore.get(score - 1), Expiry.NEVER);
        // Under some rules hit points count the best modifier, which this may now be.
        if (monster.maxHitPoints() > maximum) {
            Wounds.heal(monster.maxHitPoints() - maximum, monster, monster.fight(), table);
        }
        if (table.listening()) {
            table.tell(
                    Line.Kind.PRIVATE,
                    RULE,
                    "{}, own Dexterity: {} ({}) + {} listed - {} gives {}, and a speed of {} ft.",
                    monster,
                    rolled,
                    dice.notation(),
                    listed.dexterity(),
                    less,
                    score,
                    walkingSpeed(monster.creature()));
        }
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var creature = sheet.creature();
        if (!rolls(creature)) {
            return List.of();
        }
        var base = Figure.of(walkingSpeed(creature), "as listed")
                .plus(-pace(sheet).feet(creature.abilities()), "for its listed DEX");
        return List.of(
                new Stat("Base speed", base.value() + " ft.", base.explanation() + "; each one rolls its own DEX"));
    }

    @Override
    public List<Pick> picks() {
        return List.of(ROLLS);
    }
}
