package tablewright.rules.spellcasting;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.choices.Topic;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Sheet;

/** Casting spells in plain 5e. */
public final class SpellcastingRules implements PlainDocument, Endowment, ByHand, Ruleset.Asking {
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
        effects.put("spells-this-turn", SpellsThisTurn.class);
        effects.put("metamagic", Shaping.class);
        effects.put("overchanneled", Shaping.Overchanneled.class);
        return effects;
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(this);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return sheet.creature().spellcasting().castsAnything() ? List.of(new Spellcaster(sheet)) : List.of();
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return Spells.deedsByHand(target, fight);
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(StandingChoice.optional(SpellReactions.KIND, "Spells cast as a reaction", StandingChoice.ASK)
                .askedWhenAttacked());
    }

    @Override
    public boolean matters(String kind, Sheet sheet) {
        return !kind.equals(SpellReactions.KIND)
                || Spellbook.of(sheet).all().stream().anyMatch(it -> it.spell().cue() != null);
    }
}
