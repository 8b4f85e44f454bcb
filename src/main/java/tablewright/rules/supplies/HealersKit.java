package tablewright.rules.supplies;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.FirstAid;
import tablewright.rules.fight.deeds.SimpleDeed;

/** A healer's kit, with its uses. */
public record HealersKit(String stack, int left, int lost) implements Supply {
    private static final String RULE = "5e.healers-kit";

    /** What a kit can do. A rule in force that implements this takes the place of plain 5e's. */
    public interface Uses {
        /** Actions, each of which takes one use. */
        List<SimpleDeed> ofKit(Combatant healer, Fight fight);
    }

    public static HealersKit of(String stack, int uses) {
        return new HealersKit(stack, uses, 0);
    }

    @Override
    public String label() {
        return "Healer's kit: " + (left == 0 ? "none" : left) + " left";
    }

    /** Of several kits, the first that is not empty is used. */
    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var open = actor.effects().ofType(HealersKit.class).stream()
                .filter(it -> it.left > 0)
                .findFirst();
        if (!open.equals(Optional.of(this))) {
            return List.of();
        }
        var uses = fight.rules().all(Uses.class).stream().findFirst().orElse(HealersKit::plainUses);
        return uses.ofKit(actor, fight).stream().map(this::takingAUse).toList();
    }

    private Deed takingAUse(SimpleDeed use) {
        return Deed.action(use.key(), use.label(), use.hint(), (healer, fight, table) -> {
            healer.effects().replace(this, new HealersKit(stack, left - 1, lost + 1));
            use.body().run(healer, fight, table);
        });
    }

    private static List<SimpleDeed> plainUses(Combatant healer, Fight fight) {
        return FirstAid.patients(healer, Life.DYING, fight)
                .map(patient -> new SimpleDeed(
                        "kit-stabilize-" + patient.id(),
                        "Stabilize " + patient + " with the kit",
                        "no check",
                        Cost.ACTION,
                        (actor, in, table) -> {
                            table.tell(Line.Kind.DEED, RULE, "{} uses a healer's kit on {}.", actor, patient);
                            FirstAid.stabilize(patient, RULE, in, table);
                        }))
                .toList();
    }
}
