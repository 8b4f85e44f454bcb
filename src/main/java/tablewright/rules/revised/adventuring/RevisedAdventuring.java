package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.Map;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.fight.Effect;
import tablewright.rules.load.Strain;

/** What 5E Revised says about checks, rests and movement. */
public record RevisedAdventuring(Document document) implements Chapter {
    @Override
    public List<Option> options() {
        return List.of(
                Option.from(
                        document,
                        CheckRules.TOPIC,
                        RevisedChecks::new,
                        "Brawn, Grapple, Influence, Protocol and Strategy join the skills. Passive scores start from 7, and a check that fails by 6 or more is locked."),
                Option.of(
                        document,
                        RestRules.TOPIC,
                        new RevisedRests(),
                        "A short rest takes 4 hours and a long rest 24. The exhausted do not heal, and must save to recover."),
                Option.from(
                        document,
                        TerrainRules.TOPIC,
                        RevisedTerrain::new,
                        "Kinds of difficult terrain add up. Running and the quick march are faster and exhausting. A fall lowers the hit point maximum and injures."));
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(RevisedChecks.NOTICING);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "revised.locked-check", LockedCheck.class,
                "revised.short-rests", RevisedRests.ShortRests.class,
                "revised.running", Running.class,
                "revised.winded", Running.Winded.class,
                "revised.spurt", Spurt.class,
                "revised.quick-marched", QuickMarch.Hours.class,
                "revised.fall-damage", FallDamage.class,
                "revised.lingering-injury", LingeringInjury.class,
                "revised.overstrained", Strain.Overstrained.class,
                "revised.shouldered", Strain.Shouldered.class);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(Injuries.TABLE);
    }
}
