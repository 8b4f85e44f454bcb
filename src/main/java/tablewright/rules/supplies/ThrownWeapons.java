package tablewright.rules.supplies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Interactions;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Strike;

/**
 * A stack of weapons that leave the hand when thrown. With none left, the attack cannot be made in melee either.
 *
 * @param attack the name of the attack that is made with them
 * @param lying where each of those thrown has come down
 */
public record ThrownWeapons(String stack, String attack, int left, List<Spot> lying) implements Supply {
    private static final String RULE = "5e.thrown";

    /** A place on the ground, which has no square if there is no map. */
    public record Spot(@Nullable Square square) {}

    public ThrownWeapons {
        lying = List.copyOf(lying);
    }

    public static ThrownWeapons of(String stack, String attack, int count) {
        return new ThrownWeapons(stack, attack, count, List.of());
    }

    /** Counts a throw that is not an attack roll, if its weapon is counted at all. */
    public static void countThrow(Combatant thrower, Strike strike, Combatant target) {
        thrower.effects().ofType(ThrownWeapons.class).forEach(it -> it.throwAt(thrower, strike, target));
    }

    /** All are gathered up after the fight. */
    @Override
    public int lost() {
        return 0;
    }

    @Override
    public String label() {
        return attack + ": " + (left == 0 ? "none" : left) + " left, " + lying.size() + " thrown";
    }

    @Override
    public Audience audience() {
        return lying.isEmpty() ? Audience.NOBODY : Audience.OWNER;
    }

    @Override
    public boolean bars(Strike strike) {
        return left == 0 && isFor(strike);
    }

    @Override
    public void attacking(Blow blow) {
        throwAt(blow.attacker(), blow.strike(), blow.target());
    }

    private boolean isFor(Strike strike) {
        return strike.attack().name().equals(attack);
    }

    private void throwAt(Combatant thrower, Strike strike, Combatant target) {
        if (left > 0 && strike.isRanged() && isFor(strike)) {
            var more = Stream.concat(lying.stream(), Stream.of(new Spot(target.square())));
            thrower.effects().replace(this, new ThrownWeapons(stack, attack, left - 1, more.toList()));
            thrower.hands().letGo(strike);
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var cost = actor.budget().has(Cost.INTERACTION) ? Cost.INTERACTION : Cost.ACTION;
        return lying.stream()
                .filter(it -> fight.geometry().canTouch(actor, it.square()))
                .limit(1)
                .<Deed>map(spot -> Purpose.REARM.of(new SimpleDeed(
                        Interactions.PICK_UP + "thrown-" + stack,
                        "Pick up " + attack,
                        "",
                        cost,
                        (it, in, table) -> pickUp(spot, it, table))))
                .toList();
    }

    private void pickUp(Spot spot, Combatant actor, Table table) {
        var rest = new ArrayList<>(lying);
        rest.remove(spot);
        actor.effects().replace(this, new ThrownWeapons(stack, attack, left + 1, rest));
        actor.sheet().strikes().stream().filter(this::isFor).findFirst().ifPresent(actor.hands()::draw);
        table.tell(Line.Kind.DEED, RULE, "{} picks up the {}.", actor, attack);
    }
}
