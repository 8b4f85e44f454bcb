package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Shield;
import tablewright.rules.dice.Dice;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DefenseHooks;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Reduction;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;

/** "Block": the attack has disadvantage to hit, and the shield cuts its damage or, if it {@code negates}, stops it. */
record ShieldBlock(List<Shield> shields, Figure speed, Edge edge, Reduction reduction, boolean negates, boolean raised)
        implements GuardDefense {
    static final String KEY = "shield-block";
    static final String RULE = "speed.block.reduction";
    static final String PURPOSE = "shield block";

    /** With all the shields in hand, or with one of two that differ. */
    static List<ShieldBlock> open(Combatant defender) {
        return Repertoire.of(defender).blocks(defender);
    }

    /** Works out what {@link #open} gives. */
    static List<ShieldBlock> inHand(Combatant defender) {
        var shields = defender.hands().shields();
        var blocks = new ArrayList<ShieldBlock>();
        with(defender.sheet(), shields).ifPresent(blocks::add);
        if (Set.copyOf(shields).size() > 1) {
            shields.forEach(shield -> with(defender.sheet(), List.of(shield)).ifPresent(blocks::add));
        }
        blocks.replaceAll(it -> it.heldBy(defender, false));
        return blocks;
    }

    static Optional<ShieldBlock> with(Sheet sheet, List<Shield> shields) {
        var bearer = sheet.creature();
        var drills = Drills.of(sheet);
        return sheet.rules()
                .shields()
                .blocking(bearer, shields)
                .map(it -> new ShieldBlock(
                        shields,
                        Overrides.of(
                                bearer,
                                KEY,
                                it.roll()
                                        .bonus()
                                        .plus(drills.sum(drill -> drill.defenseSpeed(bearer, Drill.Means.BLOCK)))),
                        DefenseHooks.fromGear(it.roll()),
                        new Reduction(
                                it.dice(),
                                it.bonus().plus(drills.sum(drill -> drill.reduction(bearer, Drill.Means.BLOCK)))),
                        it.negates(),
                        /* raised= */ false));
    }

    /** With whatever strengthens this bearer now. */
    ShieldBlock heldBy(Combatant bearer, boolean isRaised) {
        var now = new Reduction(reduction.dice(), reduction.bonus().plus(Drills.reductionNow(bearer)));
        return new ShieldBlock(shields, speed, edge, now, negates, isRaised);
    }

    @Override
    public String key() {
        return shields.stream().map(it -> "-" + it.key()).collect(Collectors.joining("", KEY, ""));
    }

    @Override
    public String standingKey() {
        return KEY;
    }

    @Override
    public String label() {
        return shields.stream().map(Shield::name).collect(Collectors.joining(" and ", "Block with ", ""));
    }

    @Override
    public String turned() {
        return negates ? "all damage" : reduction.text();
    }

    @Override
    public Edge edge(Combatant defender) {
        return DefenseHooks.onBlock(defender, edge);
    }

    @Override
    public void succeed(Blow blow, Table table) {
        blow.addDisadvantage(PURPOSE);
        if (!negates) {
            blow.strikeThrough(guard(blow.target()), table);
        } else if (blow.strike().attack().isSpell()) {
            negateSpell(blow.target(), table);
        } else {
            table.tell(RULE, "{}'s shield stops all the damage.", blow.target());
            blow.negateDamage();
            blow.strikeThrough(Guard.NONE, table);
        }
    }

    /** The most that it takes off this time. */
    int roll(Combatant defender, Table table) {
        if (negates) {
            return Integer.MAX_VALUE;
        }
        var drills = Drills.of(defender);
        if (raised && drills.any(it -> it.blocksFully(defender, table))) {
            var best = Collections.max(reduction.dice(), Comparator.comparingDouble(Dice::mean));
            return new Tally(table, defender, PURPOSE)
                    .maximum(best)
                    .add(reduction.bonus())
                    .report(RULE);
        }
        int first = reduction.roll(defender, RULE, PURPOSE, table);
        return raised && drills.has(Drill.Perk.MASTERS_RAISED_SHIELD)
                ? Math.max(first, reduction.roll(defender, RULE, PURPOSE + " again, to keep the better", table))
                : first;
    }

    Guard guard(Combatant defender) {
        return (harm, table) -> cut(roll(defender, table), harm, defender, table);
    }

    /** A weapon that is blocked down to nothing has still hit; a spell has no effect. */
    static boolean cut(int amount, Harm harm, Combatant defender, Table table) {
        Reduction.cut(amount, harm, defender, RULE, PURPOSE, table);
        boolean negated = harm.total() == 0 && harm.potency() == Potency.SPELL;
        if (negated) {
            negateSpell(defender, table);
        }
        return negated;
    }

    private static void negateSpell(Combatant defender, Table table) {
        table.tell("speed.block.spell-negated", "The spell has no effect on {}.", defender);
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Shove());
    }

    @Override
    public double letsThrough(Incoming attack) {
        return negates ? 0 : attack.rolled(-1, reduction);
    }
}
