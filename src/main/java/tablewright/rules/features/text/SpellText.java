package tablewright.rules.features.text;

import tablewright.rules.content.feature.Affects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.content.spell.Spell;
import java.util.stream.Stream;

/** What a spell does, in words and figures, for its page and its card. "It" is the caster. */
public final class SpellText {
    private SpellText() {}

    /** In plain 5e. Empty for a spell that is all left to the DM. */
    public static String describe(Spell spell) {
        return describe(spell, "AC");
    }

    /** The spell is one that these rules have already revised. */
    public static String describe(Spell spell, SheetRules rules) {
        return describe(spell, rules.defense().toBeatName());
    }

    private static String describe(Spell spell, String armorClass) {
        if (spell.outcomes().isEmpty()) {
            return "";
        }
        var affects = spell.affects();
        boolean own = affects instanceof Affects.Self || (affects == null && spell.cue() == null);
        var words = new OutcomeText(own ? "it" : "the target", listed -> listed, armorClass);
        String requires = RequirementText.of(spell.requires());
        String whom = own ? "" : whom(affects);
        return Phrases.sentences(Stream.of(
                whom + (whom.isEmpty() || requires.isEmpty() ? "" : ", ") + (requires.isEmpty() ? "" : "if " + requires),
                words.of(spell.outcomes()),
                spell.addsModifier() ? "the casting modifier is added" : "",
                scaling(spell)));
    }

    static String whom(@Nullable Affects affects) {
        return affects instanceof Affects.Self ? "itself" : affects == null ? "" : "its targets";
    }

    private static String scaling(Spell spell) {
        var scaling = spell.scaling();
        if (scaling == null) {
            return "";
        }
        var gains = Stream.of(
                        scaling.dice() == null ? "" : "+" + scaling.dice(),
                        scaling.targets() == 0
                                ? ""
                                : "+" + Phrases.count(scaling.targets(), spell.affects() instanceof Affects.Shots ? "shot" : "target"),
                        scaling.feet() == 0 ? "" : "+" + scaling.feet() + " ft.")
                .filter(it -> !it.isEmpty())
                .toList();
        String step = spell.isCantrip()
                ? "each time that it grows: "
                : "for each " + (scaling.every() == 1 ? "level" : scaling.every() + " levels") + " higher: ";
        return gains.isEmpty() ? "" : step + Phrases.all(gains);
    }
}
