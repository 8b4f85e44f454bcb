package tablewright.rules.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.deeds.EveryDefense;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** The mean damage of one plain attack against each of a defender's defenses, played out on the real rules. */
public final class AttackOdds {
    public static final String NONE = "none";

    private static final int ATTACKS = 60_000;

    /** An attack with hundreds of dice is played less often, and varies less. */
    private static final int MOST_DICE = 3_000_000;

    /** So that the defender never falls, and all the damage counts. */
    private static final int ENDLESS_HIT_POINTS = 100_000;

    private final Fight fight;
    private final Combatant attacker;
    private final Combatant defender;
    private final Strike strike;
    private final FightState ready;

    /** {@code defense} is the key of a standing choice, such as {@code parry}. */
    public record Line(String defense, double meanDamage) {}

    private AttackOdds(Ruleset rules, StatBlock attacking, String attack, StatBlock defending) {
        this.attacker = new Combatant("attacker", attacking.name(), Side.FOES, rules.sheet(attacking));
        var endless = defending.changed(draft -> draft.hitPoints = ENDLESS_HIT_POINTS);
        this.defender = new Combatant("defender", defending.name(), Side.PARTY, rules.sheet(endless));
        this.strike = named(attack, attacker.sheet());
        this.fight = new Fight(rules, Geometry.NO_MAP, List.of(attacker, defender));
        // In the second round, nobody gains by going first.
        var table = new SparringTable(NONE);
        fight.step(table);
        fight.nextRound(table);
        fight.clock().goTo(fight.order().all().indexOf(attacker));
        this.ready = fight.save();
    }

    /** Throws {@link BadInput} if the attacker has no attack of this name. */
    public static List<Line> of(Ruleset rules, StatBlock attacker, String attack, StatBlock defender) {
        var odds = new AttackOdds(rules, attacker, attack, defender);
        var undefended = new SparringTable(NONE);
        double plain = odds.mean(undefended, true);
        var lines = new ArrayList<Line>();
        // Where a defense cannot be declined, it takes being caught unaware to have none.
        lines.add(new Line(NONE, undefended.couldDecline() ? plain : odds.mean(new SparringTable(NONE), false)));
        undefended.defensesOffered().forEach(it -> lines.add(new Line(it, odds.mean(new SparringTable(it), true))));
        return lines;
    }

    private static Strike named(String typed, Sheet sheet) {
        String name = typed.strip();
        var strikes = sheet.strikes();
        return Stream.concat(
                        strikes.stream().filter(it -> it.name().equalsIgnoreCase(name)),
                        strikes.stream().filter(it -> it.attack().name().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow(() -> new BadInput(sheet.creature().name() + " has no attack called \"" + name + "\"."
                        + (strikes.isEmpty()
                                ? ""
                                : strikes.stream()
                                        .map(Strike::name)
                                        .distinct()
                                        .collect(Collectors.joining(", ", " Use one of: ", ".")))));
    }

    private double mean(SparringTable table, boolean aware) {
        fight.restore(ready);
        int before = defender.score().save().taken();
        long total = 0;
        int played = 0;
        for (; played < ATTACKS && table.diceRolled() < MOST_DICE; played++) {
            table.startAttack();
            var blow = new Blow(fight, attacker, defender, strike);
            blow.attach(new EveryDefense());
            blow.ruleAware(aware);
            blow.resolve(table);
            total += defender.score().save().taken() - before;
            fight.restore(ready);
        }
        return (double) total / played;
    }
}
