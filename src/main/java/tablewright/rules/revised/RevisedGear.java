package tablewright.rules.revised;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Pick;
import tablewright.rules.supplies.HealersKit;

/** "Adventuring Gear", and what silver and magic do to an item's price and weight. */
final class RevisedGear implements GearRules, Adjustment, HealersKit.Uses, DeedSource, ByHand {
    static final String KEY = "revised-gear";

    @Override
    public OptionalInt silveredPriceFactor() {
        return OptionalInt.of(5);
    }

    @Override
    public int magicWeightPercent() {
        return 50;
    }

    @Override
    public List<Pick> picks() {
        return List.of(Treatment.PROFICIENT);
    }

    @Override
    public List<SimpleDeed> ofKit(Combatant healer, Fight fight) {
        return Treatment.inAFight(healer, fight);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Spyglass.inAFight(actor);
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return Stream.of(Treatment.byHand(target), Spyglass.byHand(target), Rope.byHand(target))
                .flatMap(List::stream)
                .toList();
    }
}
