package tablewright.rules.load;

import java.util.List;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;

/** 5E Revised, "Encumbrance": each further multiple of the unencumbered limit is a degree. */
public final class DegreesOfLoad implements Encumbrance {
    private static final String ALL_BUT_FIVE = "all but 5";
    private static final String REASON = "encumbered";

    public static final Ruling COLUMN = new Ruling(
            "revised.capacity-column",
            "Which capacity multiplier does a character use?",
            "The one that its sheet records.",
            "Everyone uses the higher one.");

    public static final RuleTable TABLE = new RuleTable(
            "revised.encumbrance",
            "Encumbrance",
            List.of(
                    RuleTable.Column.number("dc", "Brawn DC", 1, 50),
                    RuleTable.Column.oneOf(
                            "period", "Period", "8 hours", "4 hours", "1 hour", "10 minutes", "1 minute", "1 round"),
                    RuleTable.Column.number("penalty", "Penalty", 0, 20),
                    RuleTable.Column.oneOf(
                            "speed", "Feet of speed lost", "0", "5", "10", "15", "20", "25", "30", ALL_BUT_FIVE)),
            List.of(
                    RuleTable.Row.of("x2", "Up to 2 times the limit", 10, "4 hours", 1, 5),
                    RuleTable.Row.of("x3", "Up to 3 times", 15, "1 hour", 2, 10),
                    RuleTable.Row.of("x4", "Up to 4 times", 20, "10 minutes", 3, 15),
                    RuleTable.Row.of("x5", "Up to 5 times", 25, "1 minute", 4, 20),
                    RuleTable.Row.of("x6", "Up to 6 times", 30, "1 round", 5, ALL_BUT_FIVE)));

    static final Pick MULTIPLIER = new Pick(
            "capacity-column",
            "Capacity multiplier",
            "Times half your Strength, it is the pounds that you carry unencumbered.",
            List.of(
                    new Pick.Value("higher", "Male: 10 if Medium, 3 if Small"),
                    new Pick.Value("lower", "Female: 8 if Medium, 2 if Small")),
            Pick.Whose.CHARACTERS);

    record Degree(int difficulty, String period, int penalty, String feetLost) {
        int periodInRounds() {
            int count = Integer.parseInt(period.substring(0, period.indexOf(' ')));
            if (period.contains("hour")) {
                return count * Durations.HOUR * Strain.ROUNDS_A_MINUTE;
            }
            return period.contains("minute") ? count * Strain.ROUNDS_A_MINUTE : count;
        }
    }

    private final List<Degree> degrees;
    private final boolean alwaysHigher;

    public DegreesOfLoad(Settings settings) {
        alwaysHigher = settings.isAlternative(COLUMN);
        degrees = TABLE.rows().stream()
                .map(row -> new Degree(
                        settings.number(TABLE, row.key(), "dc"),
                        settings.word(TABLE, row.key(), "period"),
                        settings.number(TABLE, row.key(), "penalty"),
                        settings.word(TABLE, row.key(), "speed")))
                .toList();
    }

    /** The pounds that it can drag or push with no check, by the higher multiplier. */
    public static int dragged(StatBlock carrier) {
        return (int) (Heaving.Move.DRAG.times * limit(carrier, true));
    }

    double limit(StatBlock carrier) {
        return limit(carrier, alwaysHigher || MULTIPLIER.of(carrier).equals("higher"));
    }

    private static double limit(StatBlock carrier, boolean higher) {
        int multiplier = switch (carrier.size()) {
            case TINY -> 1;
            case SMALL -> higher ? 3 : 2;
            case MEDIUM -> higher ? 10 : 8;
            case LARGE -> higher ? 40 : 30;
            case HUGE -> higher ? 150 : 120;
            case GARGANTUAN -> higher ? 500 : 400;
        };
        return multiplier * carrier.abilities().strength() / 2.0;
    }

    @Override
    public int degreeOf(StatBlock carrier) {
        return degreeOf(Encumbrance.carried(carrier), limit(carrier));
    }

    /** 0 within the limit, and one past the table for a weight that cannot be moved. */
    int degreeOf(double pounds, double limit) {
        int degree = 0;
        while (degree <= degrees.size() && pounds > limit * (degree + 1)) {
            degree++;
        }
        return degree;
    }

    boolean isPastTheTable(int degree) {
        return degree > degrees.size();
    }

    @Override
    public String onTheMarch(Combatant carrier) {
        var strain = Strain.ofItsLoad(carrier, this);
        return strain.degree() == 0 ? "" : "Encumbered. " + strain.outlook();
    }

    @Override
    public boolean setsOut(Combatant carrier, boolean wellBalanced, Fight fight, Table table) {
        return Strain.ofItsLoad(carrier, this).isShouldered(wellBalanced, fight, table);
    }

    @Override
    public boolean carriesOn(Combatant carrier, int minutes, Fight fight, Table table) {
        return Strain.ofItsLoad(carrier, this).isBorneOn(minutes, fight, table);
    }

    @Override
    public List<Venture> ventures(Ruleset rules) {
        return List.of(new Carrying(this), new Heaving(this));
    }

    Degree row(int degree) {
        return degrees.get(Math.min(degree, degrees.size()) - 1);
    }

    @Override
    public Burden burden(StatBlock carrier) {
        int limit = (int) limit(carrier);
        int degree = degreeOf(carrier);
        if (degree == 0) {
            return new Burden(limit, "");
        }
        var row = row(degree);
        String rolls = Figure.signed(-row.penalty()) + " on STR and DEX attacks, checks and saves.";
        if (degree > degrees.size()) {
            return new Burden(limit, "Too heavy to carry: speed 0, " + rolls);
        }
        String speed = row.feetLost().equals(ALL_BUT_FIVE) ? "5" : "-" + row.feetLost();
        return new Burden(
                limit,
                "Encumbered, degree " + degree + ": speed " + speed + " ft., " + rolls + " Brawn DC " + row.difficulty()
                        + " to carry it for " + row.period() + ".");
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        int degree = degreeOf(creature);
        if (degree == 0) {
            return soFar;
        } else if (degree > degrees.size()) {
            return Encumbrance.stopped(soFar);
        }
        String lost = row(degree).feetLost();
        return Encumbrance.slowed(soFar, lost.equals(ALL_BUT_FIVE) ? soFar.value() : Integer.parseInt(lost), REASON);
    }

    @Override
    public Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return check(creature, attack.ability(), soFar);
    }

    @Override
    public Figure save(StatBlock creature, Ability ability, Figure soFar) {
        return check(creature, ability, soFar);
    }

    @Override
    public Figure check(StatBlock creature, Ability ability, Figure soFar) {
        int degree = ability == Ability.STR || ability == Ability.DEX ? degreeOf(creature) : 0;
        return degree == 0 ? soFar : soFar.plus(-row(degree).penalty(), REASON);
    }

    @Override
    public List<Pick> picks() {
        return alwaysHigher ? List.of() : List.of(MULTIPLIER);
    }
}
