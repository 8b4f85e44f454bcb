package tablewright.rules.feats;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.sheet.Sheet;

/** Feats and fighting styles in plain 5e. */
public final class FeatRules implements PlainDocument {
    /** The rule behind the log's lines about plain feats. */
    public static final String FEATS = "5e.feat";

    static final String STYLES = "5e.style";

    @Override
    public String summary() {
        return "Feats and fighting styles in plain 5e.";
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(new PlainKnacks());
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of("wreathed", Wreathed.class);
    }

    private static final class PlainKnacks extends Knacks implements Ruleset.Asking {
        PlainKnacks() {
            super(Map.ofEntries(
                    Map.entry("archery", new Styles.Archery()),
                    Map.entry("defense", new Styles.Defense()),
                    Map.entry("dueling", new Styles.Dueling()),
                    Map.entry("great-weapon-fighting", new Styles.GreatWeaponFighting()),
                    Map.entry("protection", new Protector()),
                    Map.entry("two-weapon-fighting", new Styles.TwoWeaponFighting()),
                    Map.entry(CrossbowExpert.KEY, CrossbowExpert.PLAIN),
                    Map.entry("defensive-duelist", new DefensiveDuelist()),
                    Map.entry("dual-wielder", new DualWielder(true)),
                    Map.entry("durable", new Durable()),
                    Map.entry(ElementalAdept.KEY, new ElementalAdept()),
                    Map.entry(Flames.KEY, new Flames(Expiry::endOfNextTurn)),
                    Map.entry("heavy-armor-master", new ArmorMasteries.Heavy()),
                    Map.entry("medium-armor-master", new ArmorMasteries.Medium()),
                    Map.entry(PolearmMaster.KEY, new PolearmMaster()),
                    Map.entry(Resilient.KEY, new Resilient(false)),
                    Map.entry(
                            "sharpshooter",
                            new Marksman("Sharpshooter", FEATS, Styles::isShot, Marksman.Benefits.ALL))));
        }

        @Override
        public List<StandingChoice> standingChoices() {
            return List.of(Reacting.STANDING);
        }

        @Override
        public boolean matters(String kind, Sheet sheet) {
            return !kind.equals(Reacting.KIND)
                    || sheet.rules().all(Knacks.class).stream()
                            .flatMap(it -> it.hooksOf(sheet).stream())
                            .anyMatch(Reacting.Asks.class::isInstance);
        }
    }
}
