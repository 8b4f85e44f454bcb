package tablewright.characters.casting;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tablewright.characters.api.CharacterSheet;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Figure;
import tablewright.rules.spellcasting.Castable;
import tablewright.rules.spellcasting.Spellbook;
import tablewright.spells.api.SpellCard;

/** What the Spells tab shows of a character. */
public final class SpellsView {
    private final CharacterSheet character;
    private final Spellcasting casting;
    private final List<Castable> all;

    /** The figures of one class. */
    public record Figures(String name, String ability, Figure dc, Figure attack) {
        public String toHit() {
            return Figure.signed(attack.value());
        }
    }

    /**
     * A spell that it can cast.
     *
     * @param way how, if not with a slot: {@code Wand of Web (7 left)}, {@code 1 a day}, {@code ritual only}
     * @param lacks the price of a material that it does not have, in gold pieces, or 0
     */
    public record Row(String key, Spell spell, boolean jinx, String way, int lacks) {}

    /** The spells of one level. */
    public record Level(String heading, List<Row> rows) {}

    SpellsView(CharacterSheet character) {
        this.character = character;
        casting = character.figures().creature().spellcasting();
        all = Spellbook.of(character.figures()).all();
    }

    /** By its own key or its spell's. */
    static Castable castable(CharacterSheet caster, String key) {
        return Spellbook.of(caster.figures())
                .find(key)
                .orElseThrow(() -> Refusal.badInput(caster.name() + " has no spell “" + key + "” ready."));
    }

    private Row row(Castable it) {
        boolean lacks = (it.takesASlot() || it.isRitual())
                && casting.materials().getOrDefault(it.spell().key(), 1) == 0;
        return new Row(
                it.key(), it.spell(), it.inForce().jinx(), way(it), lacks ? CostlyMaterials.cost(it.spell()) : 0);
    }

    private static String way(Castable castable) {
        var limit = castable.limit();
        if (limit instanceof Limit.Charges it) return it.item() + ", " + it.held() + " left";
        if (limit instanceof Limit.PerDay it) return it.uses() + " a day";
        if (limit instanceof Limit.PerRest it) return it.uses() + " between rests";
        if (castable.takesASlot() || castable.spell().isCantrip()) return "";
        return castable.isRitual() ? "ritual only" : "at will";
    }

    public CharacterSheet character() {
        return character;
    }

    public boolean isInFight() {
        return character.fightId() != null;
    }

    public List<Figures> figures() {
        return casting.sources().stream()
                .filter(it -> it.progression() != Spellcasting.Progression.NONE)
                .map(it -> new Figures(
                        SpellCard.capitalized(it.key().replace('-', ' ')),
                        it.power().ability().label(),
                        SpellFigures.dc(character.figures(), it.power()),
                        SpellFigures.attack(character.figures(), it.power())))
                .toList();
    }

    public List<Resource> slots() {
        return Resource.of(character.combatant()).stream()
                .filter(Resource::isSlots)
                .toList();
    }

    public List<Level> levels() {
        return all.stream()
                .map(this::row)
                .collect(Collectors.groupingBy(it -> it.spell().level(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(it -> new Level(SpellCard.heading(it.getKey()), it.getValue()))
                .toList();
    }

    /** For the address of its cards. */
    public String keys() {
        return all.stream().map(it -> it.spell().key()).distinct().collect(Collectors.joining(","));
    }

    List<String> ready() {
        return all.stream().map(Castable::key).toList();
    }
}
