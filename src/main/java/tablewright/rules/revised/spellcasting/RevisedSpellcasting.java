package tablewright.rules.revised.spellcasting;

import java.util.List;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.spellcasting.SlotRules;
import tablewright.rules.spellcasting.SpellReviser;
import tablewright.rules.spellcasting.SpellcastingRules;

/** What 5E Revised says about spellcasting. */
public record RevisedSpellcasting(Document document) implements Chapter {
    private static final Ruling BARKSKIN = new Ruling(
            "revised.barkskin",
            "Barkskin's DR",
            "It counts against all damage but fire and psychic.",
            "It counts only against critical hits.");

    @Override
    public List<Option> options() {
        return List.of(
                Option.from(
                        document,
                        SlotRules.TOPIC,
                        SlotPool::new,
                        "One pool, of which a spell takes its level. Past it, a caster pays with Hit Dice and then exhaustion. The dice of a higher level count at their highest."),
                Option.of(
                        document,
                        SpellcastingRules.CONCENTRATION,
                        new SpellcastingCheck(),
                        "Damage forces a check with the spell attack bonus, against 15 plus the spell's level."));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(
                        Jinxes.KEY,
                        "Jinxes",
                        "A cantrip that deals damage recharges on a 5 or 6, and grows only at level 5.",
                        settings -> new Jinxes()),
                AddOn.of(
                        "revised.spell-revisions",
                        "Spell revisions",
                        "Some twenty spells change, among them Shield, Counterspell, Barkskin and Light.",
                        RevisedSpellcasting::revisions));
    }

    private static SpellReviser revisions(Settings settings) {
        var names = settings.isAlternative(BARKSKIN)
                ? List.of("spell-revisions", "barkskin-critical")
                : List.of("spell-revisions");
        return () -> names;
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(BARKSKIN);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(SlotPool.TABLE);
    }
}
