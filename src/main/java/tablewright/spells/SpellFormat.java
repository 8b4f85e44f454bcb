package tablewright.spells;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.form.Editor;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;

/** A spell as a DM writes it: the format of the built-in files, with no key and no revisions. */
final class SpellFormat {
    static final List<String> NOT_WRITTEN = List.of("key", "revisions");

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_TEXT = 6000;
    private static final int DEAREST_MATERIAL = 1_000_000;

    private SpellFormat() {}

    /** Throws {@link Notation.Unreadable}. */
    static Spell read(String key, ObjectNode entry) {
        return Notation.read(entry.deepCopy().remove(NOT_WRITTEN).put("key", key), Spell.class);
    }

    /** What a form or a call brings. Throws {@link Notation.Unreadable} or {@link BadInput}. */
    static Spell typed(ObjectNode entry) {
        Editor.checkDepth(entry);
        var spell = read("draft", entry);
        check("name", () -> Fields.text("The name", spell.name(), LONGEST_NAME));
        check("range", () -> Fields.text("The range", spell.range(), LONGEST_LINE));
        check("duration", () -> Fields.text("The duration", spell.duration(), LONGEST_LINE));
        check("description", () -> Fields.paragraphs("The description", spell.description(), LONGEST_TEXT));
        check("higherLevels", () -> Fields.paragraphs("This text", spell.higherLevels(), LONGEST_TEXT));
        var material = spell.material();
        if (material != null) {
            check("material", () -> Fields.text("The material", material.text(), LONGEST_LINE));
            check("material", () -> Fields.wholeNumber("Its cost", "" + material.cost(), 0, DEAREST_MATERIAL));
        }
        var known = SpellList.builtIn().classes();
        if (!known.containsAll(spell.classes())) {
            throw new Notation.Unreadable(List.of("classes"), "Use only: " + String.join(", ", known) + ".");
        }
        return spell;
    }

    private static void check(String field, Runnable reading) {
        try {
            reading.run();
        } catch (Refusal refusal) {
            throw new Notation.Unreadable(List.of(field), String.valueOf(refusal.getMessage()));
        }
    }

    static ObjectNode entry(Spell spell) {
        return ((ObjectNode) Notation.tree(spell)).remove(NOT_WRITTEN);
    }

    static ObjectNode copy(Spell spell) {
        var marked = spell.name() + " (copy)";
        return entry(spell).put("name", marked.length() > LONGEST_NAME ? spell.name() : marked);
    }

    static ObjectNode blank() {
        return (ObjectNode) Notation.parse("""
                {level: 1, school: evocation, time: action, range: 60 feet, duration: Instantaneous,
                 components: [verbal, somatic], affects: {picked: {within: 60, count: 1, whom: enemies}}}""");
    }

    static ObjectNode parse(String stored) {
        try {
            return (ObjectNode) JSON.readTree(stored);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A spell is not stored as JSON", e);
        }
    }
}
