package tablewright.rules.items;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/**
 * What a magic item does.
 *
 * @param bonus to hit and damage for a weapon or ammunition; to Armor Class for armor or a shield
 * @param attunedBy who can attune to it, such as {@code a spellcaster}; empty for anyone
 * @param charges how many it holds when full, or 0
 * @param regains the charges that come back each dawn, if any do
 * @param usedUp whether one use spends the item itself
 * @param gives what it does to its bearer's figures
 * @param features its bearer's, while it is in use
 * @param onAttack features that count only for attacks made with it
 * @param casts spells of the campaign's catalog
 * @param scroll whether only a reader whose class has the spell can cast it
 * @param partly whether its description has more that the DM must apply
 */
public record Powers(
        int bonus,
        boolean attunement,
        String attunedBy,
        int charges,
        @Nullable Dice regains,
        boolean usedUp,
        List<Boon> gives,
        List<Feature> features,
        List<Feature> onAttack,
        List<ItemSpell> casts,
        boolean scroll,
        boolean partly) {

    public static final Powers NONE =
            new Powers(0, false, "", 0, null, false, List.of(), List.of(), List.of(), List.of(), false, false);

    private static final int MOST_CHARGES = 100;
    private static final int MOST_PARTS = 20;

    /** How much of an item the rules work out. */
    public enum Coverage implements Keyed {
        COMPUTED,
        PARTLY_COMPUTED,
        DESCRIBED_ONLY
    }

    public Powers {
        Bounds.bonus(bonus);
        Bounds.between(charges, 0, MOST_CHARGES, "The number of charges");
        Bounds.between(gives.size() + features.size() + onAttack.size(), 0, MOST_PARTS, "The number of powers");
        attunement |= !attunedBy.isEmpty();
        gives = List.copyOf(gives);
        features = List.copyOf(features);
        onAttack = List.copyOf(onAttack);
        Bounds.between(casts.size(), 0, MOST_PARTS, "The number of spells");
        casts = List.copyOf(casts);
        for (var cast : casts) {
            if (cast.charges() > charges) {
                throw new BadInput("\"" + cast.spell() + "\" costs more charges than the item holds.");
            }
        }
        if (charges == 0 && regains != null) {
            throw new BadInput("It regains charges, so say how many it holds.");
        }
        if (charges > 0 && usedUp) {
            throw new BadInput("An item has charges or is used up, not both.");
        }
        for (var feature : Stream.concat(features.stream(), onAttack.stream()).toList()) {
            check(feature, charges);
        }
    }

    private static void check(Feature feature, int charges) {
        if (feature.limit() instanceof Limit.Charges it && it.cost() > charges) {
            throw new BadInput(feature.name() + " costs more charges than the item holds.");
        }
        if (feature.use() == Use.ATTACK || feature.use() == Use.LEGENDARY_ACTION) {
            throw new BadInput(feature.name() + " cannot have that use in an item."
                    + " For what follows a hit, put it under onAttack with the trigger hit.");
        }
    }

    public int mostCharges() {
        return charges;
    }

    /** The charges that it has after a dawn. Nothing is rolled for an item that is full. */
    public int afterDawn(int left, ToIntFunction<Dice> roll) {
        return regains == null || left >= charges
                ? left
                : Math.min(charges, left + Math.max(0, roll.applyAsInt(regains)));
    }

    /** What it heals, if it is used up and does nothing else: such an item also works outside a fight. */
    public Optional<Dice> healing() {
        var outcomes = features.stream().flatMap(it -> it.outcomes().stream()).toList();
        return usedUp && outcomes.size() == 1 && outcomes.get(0) instanceof Bodily.Heal heal
                ? Optional.of(heal.amount())
                : Optional.empty();
    }

    /** An action that only spends a charge and shows the DM a note does not count as computed. */
    public Coverage coverage() {
        var all = Stream.concat(features.stream(), onAttack.stream()).toList();
        if (bonus == 0 && gives.isEmpty() && casts.isEmpty() && all.stream().allMatch(Powers::isOnlyNotes)) {
            return Coverage.DESCRIBED_ONLY;
        }
        return partly || all.stream().anyMatch(Feature::needsRuling) ? Coverage.PARTLY_COMPUTED : Coverage.COMPUTED;
    }

    private static boolean isOnlyNotes(Feature feature) {
        return feature.modifiers().isEmpty() && feature.outcomes().stream().allMatch(Acting.Note.class::isInstance);
    }
}
