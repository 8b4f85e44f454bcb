package tablewright.rules.maneuvers;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.choices.Topic;
import tablewright.rules.feats.Knacks;
import tablewright.rules.fight.Effect;

public final class PlainManeuvers implements PlainDocument {
    @Override
    public String summary() {
        return "Grappling and shoving in plain 5e.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of(
                        this,
                        Topic.MANEUVERS,
                        new Wrestling("5e.grapple", "5e.shove"),
                        "Grapple and shove are contests of Athletics."),
                Option.of(
                        this,
                        ShieldMaster.TOPIC,
                        ShieldMaster.guardingSaves(true),
                        "A shove as a bonus action after attacking, and help with Dexterity saves."));
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(new Holds(), new Knacks(Map.of(Grappler.KEY, new Grappler(false))));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of("gripping", Gripping.class, "pinning", Grappler.Pinning.class);
    }
}
