package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.sheet.Strike;

/** Picking up and changing weapons, and whatever else goes free with a turn. */
public final class Interactions {
    public static final String PICK_UP = "pick-up-";

    private Interactions() {}

    public static List<Deed> free(Combatant actor, Fight fight) {
        var deeds = new ArrayList<>(Actions.defensive(actor, fight, Cost.NOTHING));
        if (actor.budget().has(Cost.INTERACTION)) {
            deeds.addAll(open(actor, fight, Cost.INTERACTION));
        }
        return deeds;
    }

    static List<Deed> open(Combatant actor, Fight fight, Cost cost) {
        var deeds = new ArrayList<Deed>();
        for (var dropped : actor.effects().ofType(Dropped.class)) {
            if (fight.geometry().canTouch(actor, dropped.square())) {
                String label = "Pick up " + dropped.weapon();
                deeds.add(Purpose.REARM.of(new SimpleDeed(
                        PICK_UP + dropped.attackIndex(),
                        label,
                        "",
                        cost,
                        (it, in, table) -> pickUp(dropped, dropped.weapon(), it, table))));
            }
        }
        if (!grips(actor).isEmpty()) {
            deeds.add(new SimpleDeed("wield", "Change weapons", "", cost, (it, in, table) -> changeWeapons(it, table)));
        }
        return deeds;
    }

    /** {@code dropped} is the effect that bars the weapon's strikes. */
    public static void pickUp(Effect dropped, String weapon, Combatant actor, Table table) {
        actor.effects().remove(dropped);
        actor.sheet().strikes().stream().filter(dropped::bars).findFirst().ifPresent(actor.hands()::draw);
        table.tell(Line.Kind.DEED, "5e.interaction", "{} picks up the {}.", actor, weapon);
    }

    private static void changeWeapons(Combatant actor, Table table) {
        var grip = table.pick(actor, "grip", "Hold what?", grips(actor));
        actor.hands().hold(grip.value());
        table.tell(Line.Kind.DEED, "5e.interaction", "{} now holds: {}.", actor, grip.label());
    }

    /** Every way to fill the hands but the present one. */
    private static List<Labeled<List<Strike>>> grips(Combatant actor) {
        var weapons = actor.sheet().strikes().stream()
                .filter(it -> it.hands() > 0 && it.mode() != Strike.Mode.OFF_HAND && actor.canMake(it))
                .toList();
        boolean carriesShield = !actor.creature().protection().shields().isEmpty();
        var grips = new ArrayList<List<Strike>>();
        for (var weapon : weapons) {
            grips.add(List.of(weapon));
            for (var second : weapons) {
                if (!carriesShield
                        && weapon.hands() + second.hands() == 2
                        && weapon.attackIndex() < second.attackIndex()) {
                    grips.add(List.of(weapon, second));
                }
            }
        }
        grips.add(List.of());
        var held = Set.copyOf(actor.hands().weapons());
        return grips.stream()
                .filter(grip -> !Set.copyOf(grip).equals(held))
                .map(Interactions::asChoice)
                .toList();
    }

    private static Labeled<List<Strike>> asChoice(List<Strike> grip) {
        String key = grip.stream().map(it -> "-" + it.index()).collect(Collectors.joining("", "hold", ""));
        String label = grip.stream().map(Strike::name).collect(Collectors.joining(" and "));
        return new Labeled<>(key, grip.isEmpty() ? "No weapon" : label, grip);
    }
}
