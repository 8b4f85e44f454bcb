package tablewright.rules.revised.feats;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.feats.CrossbowExpert;
import tablewright.rules.feats.ElementalAdept;
import tablewright.rules.feats.Flames;
import tablewright.rules.feats.Knacks;
import tablewright.rules.feats.Marksman;
import tablewright.rules.feats.Styles;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.maneuvers.Grappler;
import tablewright.rules.maneuvers.ShieldMaster;

/** What 5E Revised says about feats. */
public record RevisedFeats(Document document) implements Chapter {
    public static final String KEY = "revised.feats";

    @Override
    public List<Option> options() {
        return List.of(Option.of(
                document,
                ShieldMaster.TOPIC,
                ShieldMaster.guardingSaves(false),
                "As in plain 5e, but the shove needs no Attack action."));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(AddOn.of(
                KEY,
                "5E Revised feats",
                "Long Thrower, Reactive and Combat Caster, changes to nine others, and six that can be taken again.",
                settings -> knacks()));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "revised.spare-reaction", Reactive.Spare.class,
                "revised.answered", Reactive.Answered.class);
    }

    private static Knacks knacks() {
        return new Knacks(
                Map.of(
                        "long-thrower",
                        new LongThrower(),
                        Prodigy.KEY,
                        new Prodigy(),
                        "reactive",
                        new Reactive(),
                        "durable",
                        new Tweaks.Tireless(),
                        "dragon-hide",
                        new Tweaks.DragonHide(),
                        "sharpshooter",
                        new Marksman("Sharpshooter", Tweaks.RULE, Styles::isShot, Marksman.Benefits.ONE),
                        CrossbowExpert.KEY,
                        new QuickLoader(),
                        ElementalAdept.KEY,
                        new Tweaks.Attuned(),
                        Flames.KEY,
                        new Flames(caster -> Expiry.END_OF_NEXT_ROUND),
                        Grappler.KEY,
                        new Tweaks.Crusher()),
                Set.of("sharpshooter", CrossbowExpert.KEY, ElementalAdept.KEY, Flames.KEY, Grappler.KEY));
    }
}
