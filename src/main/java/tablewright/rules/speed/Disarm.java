package tablewright.rules.speed;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Strike;

/** "Disarm", against one parrying weapon. Whoever wins, the attack is over. */
record Disarm(Strike weapon) implements Overpower {

    @Override
    public String key() {
        return "disarm-" + weapon.attackIndex();
    }

    @Override
    public String label() {
        return "Disarm: " + weapon.attack().name();
    }

    @Override
    public String hint() {
        return "attack against attack: risks a counterattack";
    }

    @Override
    public void resolve(Blow blow, Defense defense, Table table) {
        table.tell("speed.disarm.contest", "{} tries to disarm {}.", blow.attacker(), blow.target());
        var riposte = blow.answeredWith(weapon);
        int lead = Contest.between(table, () -> blow.rollAttack(table), () -> riposte.rollAttack(table))
                .lead();
        if (lead > 0) {
            drop(blow, table);
        } else if (lead < 0) {
            table.tell("speed.disarm.defender-wins", "{} keeps hold, and the attack is over.", blow.target());
            offerCounterattack(riposte, table);
        } else {
            table.tell("speed.disarm.tie", "{} and {} pull their weapons back.", blow.attacker(), blow.target());
        }
    }

    private record Spot(Square square) implements Choice {
        @Override
        public String key() {
            return square.label();
        }

        @Override
        public String label() {
            return square.label();
        }
    }

    private void drop(Blow blow, Table table) {
        var defender = blow.target();
        var squares = blow.fight().geometry().squaresBeside(defender).stream()
                .map(Spot::new)
                .toList();
        var square = squares.isEmpty()
                ? null
                : table.pick(blow.attacker(), "drop", "Where does it fall?", squares)
                        .square();
        defender.hands().letGo(weapon);
        defender.effects().add(new Dropped(weapon.attackIndex(), weapon.attack().name(), square), Expiry.NEVER);
        table.tell(
                "speed.disarm.attacker-wins",
                "{} drops the {}.",
                defender,
                weapon.attack().name());
    }

    /** It goes straight against the Accuracy Check, and allows no defense. */
    private static void offerCounterattack(Blow riposte, Table table) {
        var defender = riposte.attacker();
        if (defender.budget().has(Cost.REACTION)
                && riposte.strike().reaches(riposte.distance())
                && table.agrees(
                        defender,
                        "counterattack",
                        "Spend your reaction to counterattack?",
                        "Counterattack",
                        "Keep the reaction",
                        true)) {
            defender.budget().spend(Cost.REACTION);
            riposte.declare(table);
            riposte.strikeThrough(Guard.NONE, table);
        }
    }
}
