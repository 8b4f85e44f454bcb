package tablewright.characters;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;
import tablewright.rules.content.Weapon;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;

/** The weapons that a character has in hand or in no container, as the lines of a sheet's attacks. */
final class Rack {
    /** One attack, which stands for so many pieces. */
    record Place(Stack stack, int pieces, PaperAttack line) {}

    private Rack() {}

    /**
     * Those in hand come first. Like weapons share one attack, but a pair of light ones has two, and each typed line
     * that renames or overrides one of them has its own.
     */
    static List<Place> of(Inventory inventory, List<PaperAttack> typed, int most) {
        var alike = new LinkedHashMap<List<Object>, List<Stack>>();
        inventory.outermost().stream()
                .filter(it -> it.item().weapon() != null)
                .sorted(byHand())
                .forEach(it -> alike.computeIfAbsent(
                                List.of(it.item().key(), it.name(), it.attuned()), key -> new ArrayList<>())
                        .add(it));
        var unused = new ArrayList<>(typed);
        var places = new ArrayList<Place>();
        alike.values().forEach(stacks -> places.addAll(placesOf(stacks, unused)));
        return places.stream()
                .sorted(Comparator.comparing(Place::stack, byHand()))
                .limit(most)
                .toList();
    }

    private static Comparator<Stack> byHand() {
        return Comparator.comparingInt(it -> switch (it.position()) {
            case MAIN_HAND, BOTH_HANDS -> 0;
            case OFF_HAND -> 1;
            case CARRIED, WORN -> 2;
        });
    }

    private static List<Place> placesOf(List<Stack> alike, List<PaperAttack> unused) {
        var item = alike.get(0).item();
        var weapon = Objects.requireNonNull(item.weapon());
        int count = alike.stream().mapToInt(Stack::quantity).sum();
        var typed = unused.stream()
                .filter(it -> item.key().equals(it.weapon()))
                .limit(count)
                .toList();
        typed.forEach(unused::remove);
        boolean paired = alike.stream().filter(Stack::equipped).count() > 1
                || (weapon.is(Weapon.Property.LIGHT) && !weapon.ranged());
        var pieces = alike.stream()
                .flatMap(it -> Collections.nCopies(Math.min(it.quantity(), PaperCharacter.MAX_ATTACKS), it).stream())
                .limit(Math.max(typed.size(), paired ? 2 : 1))
                .toList();
        var places = new ArrayList<Place>();
        for (int i = 0; i < pieces.size(); i++) {
            var line = i < typed.size() ? typed.get(i) : PaperAttack.plain(item.key());
            places.add(new Place(pieces.get(i), i == 0 ? count - pieces.size() + 1 : 1, lineFor(pieces.get(i), line)));
        }
        return places;
    }

    /** A bonus that was typed in takes the place of the item's own. */
    private static PaperAttack lineFor(Stack stack, PaperAttack typed) {
        return typed.magic() != 0
                ? typed.with(Loadout.idOf(stack), typed.name(), typed.magic())
                : typed.with(
                        Loadout.idOf(stack),
                        typed.name().isEmpty() ? stack.item().attackName() : typed.name(),
                        Loadout.bonusOf(stack));
    }
}
