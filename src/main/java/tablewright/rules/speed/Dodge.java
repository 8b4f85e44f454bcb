package tablewright.rules.speed;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.DefenseHooks;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Sidestep;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;

/** "Dodge": into a space beside the defender, or in place ({@code feet} is 0) with disadvantage and ending prone. */
record Dodge(Figure speed, Edge edge, int feet, @Nullable Sidestep path) implements Defense {
    static final String KEY = "dodge";
    static final String EVASION = "speed.evasion";
    private static final Derivation<DefenseRoll> ROLL = Derivation.of(Dodge::workOutRoll);

    /** Unless its player asks to choose the square, a dodge is one tap like any other defense. */
    static final StandingChoice WHICH_WAY = new StandingChoice(
            WhichWay.KIND,
            "Which way to dodge or dive",
            List.of(StandingChoice.Setting.ASK_ME, StandingChoice.Setting.LEAVE_TO_BOT),
            StandingChoice.BOT,
            StandingChoice.BOT);

    Dodge(DefenseRoll roll, int feet) {
        this(
                roll.bonus(),
                feet == 0 ? DefenseHooks.fromGear(roll).withDisadvantage("in place") : DefenseHooks.fromGear(roll),
                feet,
                null);
    }

    /** The Dexterity save, as the armor leaves it. */
    static DefenseRoll roll(Sheet sheet) {
        return sheet.derived(ROLL);
    }

    private static DefenseRoll workOutRoll(Sheet sheet) {
        var roll = sheet.rules()
                .armor()
                .dodging(sheet.creature(), sheet.save(Ability.DEX))
                .plus(Drills.of(sheet).sum(it -> it.defenseSpeed(sheet.creature(), Drill.Means.DODGE)));
        return new DefenseRoll(Overrides.of(sheet.creature(), KEY, roll.bonus()), roll.hindrance());
    }

    /** A prone creature can only dodge in place. */
    static List<Sidestep> paths(Combatant defender, Fight fight, int feet) {
        return defender.has(Condition.PRONE) ? List.of() : fight.geometry().sidesteps(fight, defender, feet);
    }

    /** Whether it has any of those paths. */
    static boolean hasRoom(Combatant defender, Fight fight, int feet) {
        return !defender.has(Condition.PRONE)
                && !fight.geometry().sidesteps(fight, defender, feet, 1).isEmpty();
    }

    @Override
    public String key() {
        return feet == 0 ? "dodge-in-place" : KEY;
    }

    @Override
    public String label() {
        return feet == 0 ? "Dodge in place" : "Dodge";
    }

    @Override
    public String hint() {
        return "speed " + speedText() + (feet == 0 ? ", ends prone" : ", uses " + feet + " ft.");
    }

    @Override
    public Edge edge(Combatant defender) {
        return DefenseHooks.onDodge(defender, edge);
    }

    @Override
    public Defense declare(Combatant defender, Fight fight, Table table) {
        return feet == 0 ? this : new Dodge(speed, edge, feet, namePath(defender, feet, table));
    }

    /** The attack misses, and is rolled only to set the DC for the dodger's footing. */
    @Override
    public void succeed(Blow blow, Table table) {
        var dodger = blow.target();
        if (feet == 0) {
            table.tell("speed.dodge.in-place", "The attack misses {}.", dodger);
            fallProne(dodger, "speed.dodge.in-place", table);
            return;
        }
        table.tell("speed.dodge.success", "{} dodges {} ft., and the attack misses.", dodger, feet);
        if (Drills.evades(dodger)) {
            travel(dodger, blow.fight(), path, feet);
            table.tell(EVASION, "{} has Evasion, and stays upright.", dodger);
            return;
        }
        var footing = Contest.between(
                table,
                () -> blow.rollAttack(table),
                () -> blow.fight().check(table, dodger, "speed.dodge.footing", Skill.ACROBATICS));
        travel(dodger, blow.fight(), path, feet);
        if (footing.lead() > 0) {
            fallProne(dodger, "speed.dodge.footing", table);
        } else {
            table.tell("speed.dodge.footing", "{} stays upright.", dodger);
        }
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Overextend());
    }

    /** A dodger keeps its footing about half the time. */
    @Override
    public double chanceOfFalling(double success) {
        return feet == 0 ? success : success / 2;
    }

    /** Among all those of this length. The others are not looked for if the first is over open ground. */
    static Sidestep namePath(Combatant defender, int feet, Table table) {
        var fight = defender.fight();
        var some = fight.geometry().sidesteps(fight, defender, feet, 2);
        Supplier<List<Sidestep>> all = () -> paths(defender, fight, feet);
        if (some.size() < 2 || some.get(0).cost() > feet) {
            return namePath(defender, some.size() < 2 ? some : all.get(), table);
        }
        return table.choose(defender, new WhichWay(some.get(0), all));
    }

    static Sidestep namePath(Combatant defender, List<Sidestep> paths, Table table) {
        return paths.size() == 1 ? paths.get(0) : table.choose(defender, new WhichWay(paths.get(0), () -> paths));
    }

    private record WhichWay(Sidestep favored, Supplier<List<Sidestep>> all) implements Question<Sidestep> {
        static final String KIND = "path";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public String prompt() {
            return "Which way?";
        }

        @Override
        public List<Sidestep> options() {
            return all.get();
        }

        @Override
        public String follows() {
            return DefenseQuestion.KIND;
        }
    }

    /** Only the distance really moved is paid for, and that is returned. */
    static int travel(Combatant defender, Fight fight, @Nullable Sidestep path, int feet) {
        var way =
                Objects.requireNonNull(path, "A path is named before the dice").bearing();
        defender.effects().removeAll(Stationary.class);
        return fight.geometry().sidestep(fight, defender, way, feet);
    }

    static void fallProne(Combatant combatant, String rule, Table table) {
        if (!combatant.has(Condition.PRONE) && combatant.effects().add(Condition.PRONE, Expiry.NEVER)) {
            table.tell(rule, "{} is prone.", combatant);
        }
    }
}
