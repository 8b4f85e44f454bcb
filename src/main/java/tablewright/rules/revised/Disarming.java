package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.sheet.Strike;

/** "Disarm": an attack roll against the holder's Athletics or Acrobatics. The holder wins a tie. */
record Disarming(Blow blow, Strike held, String rule) {
    private static final int FALLS_AT_THE_FEET = 5;
    private static final List<String> CLOCKWISE =
            List.of("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");

    static Optional<Deed> offer(Combatant actor, Fight fight) {
        return WeaponAttack.offer(
                "disarm",
                "Disarm",
                "an attack roll against Athletics or Acrobatics",
                actor,
                fight,
                (blow, held, table) -> {
                    blow.declare(table);
                    boolean catches = Bodies.hasHandToSpare(actor)
                            && table.agrees(
                                    actor,
                                    "catch",
                                    "Try to catch the " + held.attack().name() + "?",
                                    "Catch it, with disadvantage",
                                    "Knock it away",
                                    false);
                    new Disarming(blow, held, "revised.maneuver.disarm").attempt(catches, table);
                });
    }

    void attempt(boolean catches, Table table) {
        var holder = blow.target();
        table.tell(rule, "{} tries to disarm {}.", blow.attacker(), holder);
        if (catches) {
            blow.addDisadvantage("to catch the weapon");
        }
        int lead = Contest.between(
                        table,
                        () -> blow.rollAttack(table),
                        () -> blow.fight().check(table, holder, rule, Tussle.betterSkill(holder)))
                .lead();
        if (lead <= 0) {
            table.tell(rule, "{} keeps hold of the {}.", holder, weapon());
        } else if (catches) {
            lose(new Snatched(blow.attacker().id(), held.attackIndex(), weapon()));
            table.tell(rule, "{} catches the {}.", blow.attacker(), weapon());
        } else if (lead <= FALLS_AT_THE_FEET) {
            lose(new Dropped(held.attackIndex(), weapon(), holder.square()));
            table.tell(rule, "The {} falls at the feet of {}.", weapon(), holder);
        } else {
            fling(table);
        }
    }

    private void fling(Table table) {
        int direction = new Tally(table, blow.attacker(), "the weapon's direction")
                        .roll(Dice.of(1, CLOCKWISE.size()))
                        .report(rule)
                - 1;
        int squares = new Tally(table, blow.attacker(), "squares that the weapon flies")
                .roll(Dice.of(1, 6))
                .report(rule);
        int feet = squares * Geometry.SQUARE_FEET;
        var geometry = blow.fight().geometry();
        var holder = blow.target();
        var square = holder.square() == null
                ? null
                : geometry.flight(holder, geometry.facings().get(direction), squares);
        lose(
                square == null
                        ? new Flung(held.attackIndex(), weapon(), feet)
                        : new Dropped(held.attackIndex(), weapon(), square));
        table.tell(
                rule,
                "The {} flies {} ft. {} from {}{}.",
                weapon(),
                feet,
                CLOCKWISE.get(direction),
                holder,
                square == null ? "" : " and lands at " + square.label());
    }

    private void lose(Effect whereItIs) {
        blow.target().hands().letGo(held);
        blow.target().effects().add(whereItIs, Expiry.NEVER);
    }

    private String weapon() {
        return held.attack().name();
    }
}
