package tablewright.rules.spellcasting;

import java.util.HashMap;
import tablewright.rules.features.Spells;

import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Effect;
import java.util.List;
import java.util.Map;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.choices.Topic;

import tablewright.rules.choices.Option;

/** Casting spells in plain 5e. */
public final class SpellcastingRules implements PlainDocument {
    public static final Topic<Concentration.Rule> CONCENTRATION =
            new Topic<>("concentration", "Concentration", Concentration.Rule.class);

    @Override
    public String summary() {
        return "Casting spells in plain 5e.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of(this, SlotRules.TOPIC, new SlotsByLevel(), "So many slots of each spell level."),
                Option.of(
                        this,
                        CONCENTRATION,
                        Concentration.BY_SAVE,
                        "Damage forces a Constitution save of DC 10, or half the damage if that is higher."));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        var effects = new HashMap<>(Spells.effects());
        effects.put("slots-spent", SlotsSpent.class);
        return effects;
    }
}
