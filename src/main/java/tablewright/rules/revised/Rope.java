package tablewright.rules.revised;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.supplies.Packed;

/** "Rope": past its safe load, each further 800 lb. that is begun is a d10, and any 1 snaps it. */
final class Rope {
    private static final String RULE = "revised.gear.rope";
    private static final int SAFE_POUNDS = 800;
    private static final int MOST_DICE_OFFERED = 4;

    private Rope() {}

    static List<Deed> byHand(Combatant owner) {
        return Packed.has(owner.creature(), "rope-hempen-50-feet", "rope-silk-50-feet")
                ? IntStream.rangeClosed(1, MOST_DICE_OFFERED)
                        .mapToObj(Rope::loading)
                        .toList()
                : List.of();
    }

    private static Deed loading(int dice) {
        int most = SAFE_POUNDS * (dice + 1);
        String load = String.format(Locale.ROOT, "%,d to %,d lb.", most - SAFE_POUNDS + 1, most);
        return new SimpleDeed(
                "rope-" + most,
                "Hang " + load + " on the rope",
                dice + "d10: any 1 snaps it",
                Cost.NOTHING,
                (owner, fight, table) -> {
                    var faces = Arrays.stream(table.roll(owner, "rope", dice, 10), 0, dice)
                            .boxed()
                            .toList();
                    table.tell(
                            RULE,
                            "Under {} the rope of {} {} ({}d10: {}).",
                            load,
                            owner,
                            faces.contains(1) ? "snaps" : "holds",
                            dice,
                            faces.stream().map(String::valueOf).collect(Collectors.joining(", ")));
                });
    }
}
