package tablewright.rules.features;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.rules.choices.Document;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Sheet;

/** Traits and actions, which are in force under any rules. */
public final class FeatureRules implements Document, Endowment, DeedSource, ByHand, Ruleset.Asking {
    @Override
    public String key() {
        return "features";
    }

    @Override
    public String title() {
        return "Traits and actions";
    }

    @Override
    public String summary() {
        return "What creatures can do, as their stat blocks say.";
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(this, new SheetTraits());
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.ofEntries(
                Map.entry("imposed", Imposed.class),
                Map.entry("spent", Spent.class),
                Map.entry("charges-spent", ChargesSpent.class),
                Map.entry("empowered", Empowered.class),
                Map.entry("doubles", Doubles.class),
                Map.entry("extra-action", ExtraAction.class),
                Map.entry("hastened", Hastened.Offer.class),
                Map.entry("immune", Immune.class),
                Map.entry("drained", Drained.class),
                Map.entry("weakened", Weakened.class),
                Map.entry("felled", Felled.class),
                Map.entry("swallowed", Swallowed.class),
                Map.entry("resized", Resized.class),
                Map.entry("in-form", InForm.class),
                Map.entry("in-situation", InSituation.class),
                Map.entry("recent-damage", RecentDamage.class),
                Map.entry("turn-notes", TurnNotes.class),
                Map.entry("heads", ManyHeads.Count.class),
                Map.entry("stumps", ManyHeads.Stumps.class));
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return sheet.creature().features().isEmpty() ? List.of() : Kit.of(sheet).hooks();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Escapes.open(actor, fight);
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return InSituation.switches(target, fight);
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(
                standing(LegendaryActions.KIND, "Legendary actions"),
                standing(Triggers.KIND, "Optional traits and reactions"),
                standing(SecondChances.KIND, "Inspiration dice and rerolls"));
    }

    @Override
    public boolean matters(String kind, Sheet sheet) {
        var features = Stream.concat(Stream.of(sheet.creature()), sheet.creature().forms().stream())
                .flatMap(it -> it.features().stream());
        return switch (kind) {
            case LegendaryActions.KIND -> features.anyMatch(it -> it.use() == Use.LEGENDARY_ACTION);
            case Triggers.KIND -> features.anyMatch(it -> it.trigger() != null && it.use() != Use.PASSIVE);
            case SecondChances.KIND -> sheet.creature().character();
            default -> true;
        };
    }

    private static StandingChoice standing(String kind, String label) {
        return StandingChoice.optional(kind, label, StandingChoice.ASK);
    }
}
