package tablewright.rules.flanking;

import java.util.List;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Ruling;

public final class FlankingRules implements Document {
    static final Ruling REWARD = new Ruling("flanking.reward", "What does flanking give?", "Advantage.", "+2 to hit.");

    @Override
    public String key() {
        return "flanking";
    }

    @Override
    public String title() {
        return "Flanking";
    }

    @Override
    public String summary() {
        return "On a map, a melee attack has advantage when an ally stands on the target's other side.";
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(AddOn.of(key(), title(), summary(), settings -> new Flanking(settings.isAlternative(REWARD))));
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(REWARD);
    }
}
