package tablewright.bestiary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.spellcasting.Slots;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellLevel;

/** The Spellcasting paragraphs of a stat block, under the rules of its sheet. */
public final class BlockSpells {
    private final Sheet sheet;

    /** Spellcasting, or Innate Spellcasting. */
    public record Paragraph(String heading, String figures, List<Line> lines) {}

    /** The spells of one level, or with one limit. */
    public record Line(String label, List<Named> spells) {}

    /** {@code mark} follows the name, and may be empty. */
    public record Named(String key, String name, String mark) {}

    BlockSpells(Sheet sheet) {
        this.sheet = sheet;
    }

    List<Paragraph> paragraphs() {
        var casting = sheet.creature().spellcasting();
        var paragraphs = new ArrayList<Paragraph>();
        casting.sources().forEach(source -> paragraphs.add(withSlots(source)));
        if (!casting.innate().isEmpty()) paragraphs.add(innate(casting.innate()));
        return paragraphs;
    }

    private Paragraph withSlots(Spellcasting.Source source) {
        var slots = Slots.reserves(sheet).stream()
                .map(it -> it.label() + ": " + it.size())
                .collect(Collectors.joining("; ", " ", "."));
        var lines = SpellLevel.group(source.spells().stream().map(it -> SpellCard.of(it, sheet.rules()))).stream()
                .map(level -> new Line(
                        level.heading(),
                        level.cards().stream()
                                .map(it -> named(it.spell(), it.inForce().jinx() ? " (jinx)" : ""))
                                .toList()))
                .toList();
        var caster = "Level " + source.level() + " " + (source.key().isEmpty() ? "caster" : source.key());
        return new Paragraph("Spellcasting", caster + ". " + figures(source.power()) + slots, lines);
    }

    private Paragraph innate(List<Spellcasting.Innate> spells) {
        var byLimit = new LinkedHashMap<String, List<Named>>();
        for (var innate : spells) {
            var label = innate.limit() instanceof Limit.PerDay limit ? limit.uses() + "/day each" : "At will";
            byLimit.computeIfAbsent(label, it -> new ArrayList<>())
                    .add(named(innate.spell(), innate.selfOnly() ? " (self only)" : ""));
        }
        return new Paragraph(
                "Innate Spellcasting",
                figures(spells.get(0).power()),
                byLimit.entrySet().stream()
                        .map(it -> new Line(it.getKey(), it.getValue()))
                        .toList());
    }

    private String figures(Spellcasting.Power power) {
        return power.ability().label() + ", save DC "
                + SpellFigures.dc(sheet, power).value() + ", "
                + Figure.signed(SpellFigures.attack(sheet, power).value()) + " to hit.";
    }

    private static Named named(Spell spell, String mark) {
        return new Named(spell.key(), spell.name(), mark);
    }
}
