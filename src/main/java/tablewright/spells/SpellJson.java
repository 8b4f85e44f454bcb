package tablewright.spells;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.platform.api.Wordings;
import tablewright.rules.features.text.SpellText;
import tablewright.spells.api.SpellCard;

/**
 * A spell as it works under a campaign's rules.
 *
 * @param automated whether casting it needs no ruling from the DM
 * @param changes what the rules in force change in it
 */
public record SpellJson(
        String key,
        String name,
        int level,
        boolean automated,
        String school,
        List<String> classes,
        Map<String, String> figures,
        boolean concentration,
        boolean ritual,
        String description,
        String mechanics,
        String higherLevels,
        List<String> changes,
        boolean own) {

    private static final Wordings<SpellJson> KEPT = new Wordings<>(1500);

    static SpellJson of(SpellCard card) {
        return KEPT.get(card.inForce().plain(), card.rules(), () -> word(card));
    }

    private static SpellJson word(SpellCard card) {
        var spell = card.spell();
        var figures = new LinkedHashMap<String, String>();
        card.figures().forEach(line -> figures.put(line.label(), line.value()));
        return new SpellJson(
                spell.key(),
                spell.name(),
                spell.level(),
                spell.automated(),
                spell.school().key(),
                spell.classes(),
                figures,
                spell.concentration(),
                spell.ritual(),
                spell.description(),
                SpellText.describe(spell, card.rules()),
                card.higherLevels().value(),
                card.inForce().changes(),
                card.isOwn());
    }
}
