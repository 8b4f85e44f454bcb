package tablewright.rules.features.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.spellcasting.SpellInForce;

/** What a spell does, in words and figures, for its page and its card. */
public final class SpellText {
    private static final String CASTER = "the caster";

    private static final Requirement SIGHT = new Requirement.Is(Fact.SEES_TARGET);
    private static final String GROWS = "at 5th, 11th and 17th level";

    private SpellText() {}

    /** In plain 5e. Empty for a spell that is all left to the DM. */
    public static String describe(Spell spell) {
        return describe(spell, "AC", GROWS);
    }

    /** The spell is one that these rules have already revised. */
    public static String describe(Spell spell, SheetRules rules) {
        return describe(
                spell,
                rules.defense().toBeatName(),
                SpellInForce.of(spell, rules).jinx() ? "at 5th level" : GROWS);
    }

    private static String describe(Spell spell, String armorClass, String cantripGrows) {
        var outcomes = spell.higherLevels().isEmpty() ? spell.outcomes() : atOwnLevel(spell.outcomes());
        var affects = spell.affects();
        boolean own = affects instanceof Affects.Self || (affects == null && spell.cue() == null);
        var words = new OutcomeText(own ? CASTER : "the target", listed -> listed, armorClass);
        var clauses = outcomes.stream()
                .distinct()
                .flatMap(it -> clauses(it, words))
                .filter(it -> !it.isEmpty())
                .toList();
        if (clauses.isEmpty()) {
            return "";
        }
        String requires = RequirementText.of(Lists.only(spell.requires(), it -> !it.equals(SIGHT)));
        String seen = spell.requires().contains(SIGHT) ? " that " + CASTER + " can see" : "";
        String whom = own ? "" : whom(affects) + seen + (requires.isEmpty() ? "" : ", if " + requires);
        return Phrases.sentences(Stream.of(
                                Stream.of(whom),
                                clauses.stream(),
                                Stream.of(
                                        spell.addsModifier() ? "add the spellcasting modifier" : "",
                                        scaling(spell, cantripGrows)))
                        .flatMap(it -> it))
                .replace("this creature", CASTER);
    }

    /** Without the tiers above its level, which its own words describe. */
    private static List<Outcome> atOwnLevel(List<Outcome> outcomes) {
        return outcomes.stream()
                .flatMap(it ->
                        it instanceof Branching.FromLevel tier ? atOwnLevel(tier.otherwise()).stream() : Stream.of(it))
                .toList();
    }

    /** An effect that is only a mark, or only gives something to do, needs no clause about its bearer. */
    private static Stream<String> clauses(Outcome outcome, OutcomeText words) {
        if (outcome instanceof Branching.ToItself it) {
            var caster = new OutcomeText(CASTER, words.difficulty(), words.armorClass());
            return it.outcomes().stream().flatMap(own -> clauses(own, caster));
        }
        var extras = new SpellOutcomeText(words);
        if (outcome instanceof Abiding.Effect it
                && it.conditions().isEmpty()
                && it.modifiers().isEmpty()
                && it.ongoing().isEmpty()
                && extras.states(it).allMatch(String::isEmpty)) {
            return Stream.of(extras.sequels(it).replaceFirst("^\\. ", ""));
        }
        return Stream.of(words.of(List.of(outcome)));
    }

    static String whom(@Nullable Affects affects) {
        return affects instanceof Affects.Self ? CASTER : FeatureText.whom(affects);
    }

    private static String scaling(Spell spell, String cantripGrows) {
        var scaling = spell.scaling();
        if (scaling == null) {
            return "";
        }
        var gains = Stream.of(
                        scaling.dice() == null ? "" : "+" + scaling.dice(),
                        scaling.targets() == 0
                                ? ""
                                : "+"
                                        + Phrases.count(
                                                scaling.targets(),
                                                spell.affects() instanceof Affects.Shots ? "shot" : "target"),
                        scaling.feet() == 0 ? "" : "+" + scaling.feet() + " ft.")
                .filter(it -> !it.isEmpty())
                .toList();
        String step = spell.isCantrip()
                ? cantripGrows + ": "
                : "for each " + (scaling.every() == 1 ? "slot level" : scaling.every() + " slot levels") + " higher: ";
        var longer = scaling.lasts().stream()
                .map(it -> "from level " + it.level() + " it lasts "
                        + it.duration().toLowerCase(Locale.ROOT) + (it.byItself() ? ", without concentration" : ""));
        return Stream.concat(gains.isEmpty() ? Stream.empty() : Stream.of(step + Phrases.all(gains)), longer)
                .collect(Collectors.joining("; "));
    }
}
