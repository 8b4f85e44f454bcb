package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.dice.BadInput;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Referee;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.spellcasting.SlotsSpent;

/**
 * Something that a character has so many of: a feature's uses, a pool's points, Hit Dice or spell slots.
 *
 * @param renewal what brings it back, in words
 */
public record Resource(String key, String label, int left, int most, String renewal, Kind kind) {
    private static final String HIT_DICE = "hit-dice-d";
    private static final String SLOTS = "slots-";

    /** Where it comes from. */
    public enum Kind {
        FEATURE,
        HIT_DICE,
        SLOTS
    }

    private record Settable(Resource resource, IntConsumer setter) {}

    public static List<Resource> of(Combatant owner) {
        return settable(owner).stream().map(Settable::resource).toList();
    }

    /** By its key or label. Throws {@link BadInput} if it has no such thing. */
    public static Resource named(String typed, Combatant owner) {
        return find(typed, owner).resource();
    }

    /** Sets what is left, from what is left now. Throws {@link BadInput} for more than it can hold, or less than none. */
    public static void set(String typed, IntUnaryOperator change, Combatant owner, Referee referee) {
        var found = find(typed, owner);
        var it = found.resource();
        int left = change.applyAsInt(it.left);
        if (left < 0 || left > Math.max(it.most, it.left)) {
            throw new BadInput(
                    it.label + " can be from 0 to " + it.most + ", and " + owner + " has " + it.left + " left.");
        }
        found.setter().accept(left);
        referee.recounted(owner, it.label, left, it.most);
    }

    /** Takes off the effects that only say how much of a resource is spent, for a view that lists the resources. */
    public static void dropTallies(Combatant copy) {
        var counted = Counters.of(copy).stream().map(it -> it.name() + ": ").toList();
        copy.effects()
                .removeIf(it -> it instanceof HitDice.Spent
                        || it instanceof SlotsSpent
                        || counted.stream().anyMatch(it.label()::startsWith));
    }

    public boolean isSlots() {
        return kind == Kind.SLOTS;
    }

    public boolean isFull() {
        return left >= most;
    }

    private static Settable find(String typed, Combatant owner) {
        var all = settable(owner);
        return all.stream()
                .filter(it -> it.resource.key.equalsIgnoreCase(typed) || it.resource.label.equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInput(owner + " has no counter \"" + typed + "\". Use one of: "
                        + all.stream().map(it -> it.resource.key).collect(Collectors.joining(", ")) + "."));
    }

    private static List<Settable> settable(Combatant owner) {
        var all = new ArrayList<Settable>();
        for (var it : Counters.of(owner)) {
            var resource = new Resource(
                    it.name(),
                    it.name(),
                    it.left(),
                    it.maximum(),
                    it.renewedBy().key() + " rest",
                    Kind.FEATURE);
            all.add(new Settable(resource, left -> Counters.set(owner, it.name(), left)));
        }
        for (var dice : HitDice.of(owner)) {
            var label = "Hit Dice (d" + dice.sides() + ")";
            all.add(new Settable(
                    new Resource(HIT_DICE + dice.sides(), label, dice.left(), dice.all(), "", Kind.HIT_DICE),
                    left -> dice.setLeft(left, owner)));
        }
        for (var reserve : Slots.reserves(owner.sheet())) {
            var resource = new Resource(
                    SLOTS + reserve.key(),
                    reserve.label(),
                    Slots.left(owner, reserve),
                    reserve.size(),
                    reserve.renewedBy().key() + " rest",
                    Kind.SLOTS);
            all.add(new Settable(resource, left -> Slots.set(owner, reserve, left)));
        }
        return all;
    }
}
