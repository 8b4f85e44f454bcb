package tablewright.rules.revised;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Holds;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;
import tablewright.rules.standard.Netted;
import tablewright.rules.supplies.ThrownWeapons;

/** "Net" and "Whip": in place of an attack roll, the target makes an Acrobatics check. */
record Snares() implements Hooks.Choosy {
    static final String WHIP = "whip";

    private static final String NET_RULE = "revised.special.net";
    private static final String WHIP_RULE = "revised.special.whip";
    private static final int BASE_DIFFICULTY = 8;

    private enum Snare implements Keyed {
        RESTRAIN,
        GRAPPLE,
        TRIP,
        PUSH
    }

    static boolean concerns(Strike strike) {
        return strike.uses(Netted.NET, WHIP) && strike.mode() != Strike.Mode.OFF_HAND;
    }

    /** 8 plus the attack modifier, which is the whole bonus to hit. */
    static Figure difficulty(Strike strike) {
        return Figure.of(BASE_DIFFICULTY, "base").plus(strike.toHit().value(), "to hit");
    }

    /** A net makes no attack roll at all. */
    @Override
    public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
        return strike.uses(Netted.NET);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return actor.budget().attacks().next().stream()
                .filter(it -> concerns(it) && actor.canMake(it) && !Handling.cannotDraw(actor, it))
                .filter(it -> !targets(actor, it, fight).isEmpty())
                .map(Snares::snaring)
                .toList();
    }

    private static List<Combatant> targets(Combatant actor, Strike strike, Fight fight) {
        return fight.geometry().inReach(actor, strike, Targets.enemies(actor, fight));
    }

    private static Deed snaring(Strike strike) {
        return new SpecialAttack(
                "snare-" + strike.index(),
                strike.name() + (strike.uses(WHIP) ? ": grapple, trip or push" : ": restrain or trip"),
                "its Acrobatics against DC " + difficulty(strike).value(),
                (actor, fight, table) -> {
                    var target = table.pick(
                            actor, "snared", strike.name() + ": against whom?", targets(actor, strike, fight));
                    actor.budget().spendAttack(strike);
                    fight.reveal(actor, table);
                    Drawing.takeUp(actor, strike);
                    ThrownWeapons.countThrow(actor, strike, target);
                    snare(actor, strike, target, fight, table);
                });
    }

    private static void snare(Combatant actor, Strike strike, Combatant target, Fight fight, Table table) {
        String rule = strike.uses(WHIP) ? WHIP_RULE : NET_RULE;
        int difficulty = difficulty(strike).value();
        table.tell(Line.Kind.DEED, rule, "{} tries to snare {}: {}, DC {}.", actor, target, strike.name(), difficulty);
        if (!Conditions.isHelpless(target)
                && fight.check(table, target, rule, Skill.ACROBATICS).total() >= difficulty) {
            table.tell(rule, "{} slips away.", target);
            return;
        }
        var outcomes = (strike.uses(WHIP)
                        ? Stream.of(Snare.GRAPPLE, Snare.TRIP, Snare.PUSH)
                        : Stream.of(Snare.RESTRAIN, Snare.TRIP))
                .filter(it -> it != Snare.GRAPPLE || Bodies.canBe(Condition.GRAPPLED, target))
                .map(it -> new Labeled<>(it.key(), it.label(), it))
                .toList();
        switch (table.pick(actor, "snare", target + " is caught.", outcomes).value()) {
            case RESTRAIN -> new Netted(Skill.ACROBATICS, difficulty).catchIn(target, table);
            case TRIP -> Bodies.knockProne(target, rule, table);
            case PUSH -> Bodies.push(actor, target, Geometry.SQUARE_FEET, rule, fight, table);
            case GRAPPLE -> {
                fight.apply(
                        target,
                        new Held(
                                actor.id(),
                                strike.attack().name(),
                                strike.attack().reach(),
                                0,
                                false),
                        Expiry.NEVER);
                table.tell(rule, "{} is grappled.", target);
            }
        }
    }

    /** A whip that holds somebody cannot strike. */
    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return strike.uses(WHIP)
                && Holds.heldBy(bearer, bearer.fight()).stream()
                        .flatMap(it -> Holds.by(bearer, it).stream())
                        .anyMatch(it -> it.with().equals(strike.attack().name()));
    }
}
