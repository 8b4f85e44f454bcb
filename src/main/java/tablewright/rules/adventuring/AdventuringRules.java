package tablewright.rules.adventuring;

import java.util.List;
import java.util.Map;
import tablewright.rules.adventuring.ventures.Camp;
import tablewright.rules.adventuring.ventures.March;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.fight.Effect;

/** Checks, rests and travel in plain 5e. */
public final class AdventuringRules implements PlainDocument {
    @Override
    public String summary() {
        return "Checks, rests and travel in plain 5e.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of(this, CheckRules.TOPIC, new PlainChecks(), "Eighteen skills, and passive scores from 10."),
                Option.of(
                        this,
                        RestRules.TOPIC,
                        new PlainRests(),
                        "A short rest takes 1 hour. A long rest takes 8, and restores every hit point."),
                Option.of(
                        this,
                        TerrainRules.TOPIC,
                        new PlainTerrain(),
                        "Difficult terrain, climbing, swimming and crawling each cost 1 ft. more a foot. A fall deals 1d6 for each 10 ft."));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "hit-dice-spent", HitDice.Spent.class,
                "long-rested", Camp.LongRested.class,
                "marched", March.Marched.class);
    }
}
