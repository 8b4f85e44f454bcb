package tablewright.spells.api;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.text.SpellText;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.spellcasting.SpellInForce;

/** A spell in words, as it works under a campaign's rules. The template {@code spells/card} draws it. */
public record SpellCard(SpellInForce inForce, SheetRules rules) {

    /** In characters. */
    private static final int FITS_A_CARD = 750;

    /** {@code plain} is empty unless the rules in force have changed it. */
    public record Line(String label, String value, String plain) {}

    public static SpellCard of(Spell plain, SheetRules rules) {
        return new SpellCard(SpellInForce.of(plain, rules), rules);
    }

    public Spell spell() {
        return inForce.spell();
    }

    public String path() {
        return "/spells/" + spell().key();
    }

    public boolean isOwn() {
        return SpellList.isOwn(spell());
    }

    public boolean isChanged() {
        return !inForce.changes().isEmpty();
    }

    /** {@code 3rd-level evocation} */
    public Line kind() {
        return line(
                "",
                it -> (it.isCantrip()
                                ? it.school().label() + (inForce.jinx() ? " jinx" : " cantrip")
                                : nth(it.level()) + "-level " + it.school().key())
                        + (it.ritual() ? " (ritual)" : ""));
    }

    public List<Line> figures() {
        return List.of(
                line("Casting time", it -> it.time().label()),
                line("Range", Spell::range),
                line("Components", SpellCard::components),
                line("Duration", SpellCard::duration));
    }

    public Line description() {
        return line("", Spell::description);
    }

    /** Made from its effects, so it is what a fight does. */
    public Line mechanics() {
        var now = SpellText.describe(spell(), rules);
        boolean revised = !spell().outcomes().equals(inForce.plain().outcomes());
        return new Line("", now, revised ? SpellText.describe(inForce.plain()) : "");
    }

    /** Whether its text would overflow a card of the usual width. */
    public boolean isWordy() {
        return spell().description().length() + mechanics().value().length() > FITS_A_CARD;
    }

    public Line higherLevels() {
        return line("At higher levels", Spell::higherLevels);
    }

    public String classes() {
        return spell().classes().stream().map(SpellCard::capitalized).collect(Collectors.joining(", "));
    }

    /** {@code Cantrips}, {@code 3rd level} */
    public static String heading(int level) {
        return level == 0 ? "Cantrips" : nth(level) + " level";
    }

    public static String nth(int level) {
        return level
                + switch (level) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
    }

    public static String capitalized(String key) {
        return key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1);
    }

    private Line line(String label, Function<Spell, String> words) {
        var now = words.apply(spell());
        var plain = isChanged() ? words.apply(inForce.plain()) : now;
        return new Line(label, now, plain.equals(now) ? "" : plain);
    }

    private static String duration(Spell spell) {
        return spell.concentration() ? "Concentration, up to " + spell.duration() : spell.duration();
    }

    private static String components(Spell spell) {
        var letters = spell.components().stream().map(it -> it.name().substring(0, 1));
        var text = spell.components().isEmpty() ? "None" : letters.collect(Collectors.joining(", "));
        var material = spell.material();
        if (material == null) return text;
        return text + " (" + material.text()
                + (material.cost() > 0 ? String.format(Locale.US, ", %,d gp", material.cost()) : "")
                + (material.consumed() ? ", used up)" : ")");
    }
}
