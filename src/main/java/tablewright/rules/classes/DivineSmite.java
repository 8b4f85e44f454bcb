package tablewright.rules.classes;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.spellcasting.Payment;
import tablewright.rules.spellcasting.Slots;

/** A paladin's melee hit turns a spell slot into radiant damage. */
final class DivineSmite implements Hooks {
    static final String KEY = "divine-smite";

    private static final int HIGHEST_USEFUL = 4;

    /** With no payment, it does not smite. */
    private record Smite(@Nullable Payment payment) implements Choice {
        @Override
        public String key() {
            return payment == null ? "no" : payment.key();
        }

        @Override
        public String label() {
            return payment == null ? "No" : payment.label();
        }

        @Override
        public String hint() {
            return payment == null ? "" : dice(payment) + "d8 radiant";
        }
    }

    private record Smiting(Blow blow, String prompt, List<Smite> options) implements Question<Smite> {
        @Override
        public String kind() {
            return KEY;
        }

        /** A bot keeps the slot if the weapon alone is likely to fell the target. */
        @Override
        public Smite favored() {
            return options.get(
                    blow.target().health().hitPoints() > blow.strike().meanDamage() ? 0 : options.size() - 1);
        }
    }

    @Override
    public void hits(Blow blow, Table table) {
        var paladin = blow.attacker();
        if (!Using.isMeleeWeapon(blow.strike())
                || blow.damage().isEmpty()
                || !blow.target().isStanding()) {
            return;
        }
        var options = Stream.concat(Slots.payments(paladin).stream().map(Smite::new), Stream.of(new Smite(null)))
                .toList();
        String prompt = table.listening() ? "You hit " + blow.target() + ". Divine Smite?" : "";
        var payment = (options.size() == 1 ? options.get(0) : table.choose(paladin, new Smiting(blow, prompt, options)))
                .payment();
        if (payment != null) {
            Using.announce(paladin, "Divine Smite", table);
            payment.spend(paladin, table);
            int dice = dice(payment) + (Using.isOfType(blow.target(), "fiend", "undead") ? 1 : 0);
            blow.addDamage(new Damage(Dice.of(dice, 8), DamageType.RADIANT));
        }
    }

    private static int dice(Payment payment) {
        return 1 + Math.min(HIGHEST_USEFUL, payment.level());
    }
}
