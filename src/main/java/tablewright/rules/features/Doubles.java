package tablewright.rules.features;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.features.text.Phrases;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/**
 * The doubles that are left of a {@link Modifier.Decoys}, once one has been hit.
 *
 * @param source the bearer's own id, so that it goes when the modifier does
 */
record Doubles(String source, int left) implements Effect {
    private static final int DOUBLES_ARMOR_CLASS = 10;

    /** With three or more a d20 must show 6, with two 8, and with one 11. */
    static void draw(int listed, Modifying cause, Blow blow, Table table) {
        var bearer = blow.target();
        var attacker = blow.attacker();
        if (attacker.creature().sensesUnseen() || attacker.has(Condition.BLINDED)) {
            return;
        }
        var counted = bearer.effects().first(Doubles.class);
        int left = counted == null ? listed : counted.left();
        int face = table.roll(bearer, cause.reason(bearer), 1, 20)[0];
        if (face < (left >= 3 ? 6 : left == 2 ? 8 : 11)) {
            table.tell(Telling.EFFECT, "On a {}, the attack finds the real {}.", face, bearer);
            return;
        }
        blow.foil();
        int toBeat = DOUBLES_ARMOR_CLASS + bearer.creature().modifier(Ability.DEX);
        boolean hit = blow.fight().rules().attackDie().hits(blow.rollAttack(table), toBeat);
        table.tell(Telling.EFFECT, "On a {}, the attack goes to a double{}.", face, hit ? ", which vanishes" : "");
        if (hit) {
            bearer.effects().removeAll(Doubles.class);
            if (left == 1) {
                cause.spend(bearer);
            } else {
                bearer.effects().add(new Doubles(bearer.id(), left - 1), Expiry.NEVER);
            }
        }
    }

    @Override
    public String label() {
        return Phrases.count(left, "double") + " left";
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return !bearer.effects()
                .any(effect -> effect instanceof Modifying it
                        && it.modifiers().stream().anyMatch(Modifier.Decoys.class::isInstance));
    }
}
