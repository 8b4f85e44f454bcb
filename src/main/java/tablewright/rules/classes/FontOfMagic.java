package tablewright.rules.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.features.Counters;
import tablewright.rules.features.text.Phrases;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.spellcasting.Slots;

/** A sorcerer turns sorcery points into spell slots, and slots into points. */
final class FontOfMagic implements Tactics, AtLeisure.Source {
    private static final String POINTS = "Sorcery Points";
    private static final String MAKE = "make-slot";

    /** For a slot of level 1 to 5. */
    private static final List<Integer> PRICES = List.of(2, 3, 5, 6, 7);

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var points = Counters.find(actor, POINTS).orElse(null);
        if (points == null) {
            return List.of();
        }
        String hint = Phrases.count(points.left(), "sorcery point") + " left";
        var deeds = new ArrayList<Deed>();
        if (points.left() >= PRICES.get(0)) {
            deeds.add(new SimpleDeed(MAKE, "Make a spell slot", hint, Cost.BONUS_ACTION, FontOfMagic::makeSlot));
        }
        if (points.left() < points.maximum() && !Slots.payments(actor).isEmpty()) {
            deeds.add(
                    new SimpleDeed("burn-slot", "Turn a slot into points", hint, Cost.BONUS_ACTION, FontOfMagic::burn));
        }
        return deeds;
    }

    /** Bots make a slot when they have none. */
    @Override
    public @Nullable String opening(TurnQuestion turn) {
        var actor = turn.actor();
        boolean needed = actor.budget().has(Cost.BONUS_ACTION)
                && Counters.left(actor, POINTS) >= PRICES.get(0)
                && Slots.payments(actor).isEmpty();
        return needed ? MAKE : null;
    }

    private static void makeSlot(Combatant sorcerer, Fight fight, Table table) {
        int left = Counters.left(sorcerer, POINTS);
        var levels = IntStream.rangeClosed(1, PRICES.size())
                .filter(it -> PRICES.get(it - 1) <= left)
                .mapToObj(it -> new Labeled<>("level-" + it, "Level " + it + ", for " + PRICES.get(it - 1), it))
                .toList();
        int level =
                table.pick(sorcerer, "slot", "A slot of which level?", levels).value();
        Counters.spend(sorcerer, POINTS, PRICES.get(level - 1));
        Slots.regain(sorcerer, level);
        table.tell(Line.Kind.DEED, SlotRecovery.RULE, "{} makes a spell slot of level {}.", sorcerer, level);
    }

    private static void burn(Combatant sorcerer, Fight fight, Table table) {
        var payment = table.pick(sorcerer, "slot", "Give up which slot?", Slots.payments(sorcerer));
        table.tell(Line.Kind.DEED, SlotRecovery.RULE, "{} turns a spell slot into sorcery points.", sorcerer);
        payment.spend(sorcerer, table);
        Counters.regain(sorcerer, POINTS, payment.level());
    }
}
