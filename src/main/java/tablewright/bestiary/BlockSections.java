package tablewright.bestiary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.bestiary.api.Creature;
import tablewright.rules.content.Attack;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Use;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** The paragraphs of a stat block: its traits, its attacks and its other actions. */
public final class BlockSections {
    private final Sheet sheet;
    private final Sheet plain;

    /** The traits have no title. */
    public record Section(String title, String opening, List<Paragraph> paragraphs) {}

    /**
     * A trait, an attack or another action.
     *
     * @param kind for an attack: {@code Melee weapon, reach 5 ft.}
     * @param figures an attack's
     * @param text has no label
     * @param leftToDm whether a fight shows all or part of it to the DM instead of computing it
     */
    public record Paragraph(
            String heading, String kind, List<PrintedLine> figures, PrintedLine text, boolean leftToDm) {}

    BlockSections(Sheet sheet, Sheet plain) {
        this.sheet = sheet;
        this.plain = plain;
    }

    List<Section> all() {
        var converted = FeatureText.of(sheet);
        var original = FeatureText.of(plain);
        var sections = new ArrayList<Section>();
        for (var section : FeatureText.Section.values()) {
            var paragraphs = section == FeatureText.Section.ACTIONS ? attacks() : new ArrayList<Paragraph>();
            IntStream.range(0, converted.size())
                    .filter(i -> converted.get(i).section() == section)
                    .forEach(i -> paragraphs.add(feature(converted.get(i), original.get(i))));
            if (!paragraphs.isEmpty()) {
                sections.add(new Section(
                        section == FeatureText.Section.TRAITS ? "" : section.label(),
                        section == FeatureText.Section.LEGENDARY_ACTIONS ? FeatureText.legendaryActions(sheet) : "",
                        paragraphs));
            }
        }
        return sections;
    }

    private Paragraph feature(FeatureText.Entry entry, FeatureText.Entry original) {
        var parts = features(it -> it.use() != Use.ATTACK && entry.heading().startsWith(Creature.headingOf(it)));
        return new Paragraph(
                entry.heading(), "", List.of(), text(entry.text(), original.text(), parts), entry.needsRuling());
    }

    private List<Paragraph> attacks() {
        var paragraphs = new ArrayList<Paragraph>();
        var routines = FeatureText.multiattack(sheet.creature());
        if (!routines.isEmpty()) {
            paragraphs.add(new Paragraph("Multiattack", "", List.of(), text(routines, routines, List.of()), false));
        }
        sheet.strikes().forEach(strike -> paragraphs.add(strike(strike)));
        return paragraphs;
    }

    private Paragraph strike(Strike strike) {
        var attack = strike.attack();
        var original = plain.strikes().stream()
                .filter(it -> it.attackIndex() == strike.attackIndex() && it.mode() == strike.mode())
                .flatMap(it -> figures(plain, it).stream())
                .toList();
        var source = attack.isSpell() ? "spell" : attack.potency().isMagical() ? "magic weapon" : "weapon";
        var riders = features(it -> it.use() == Use.ATTACK && it.name().equalsIgnoreCase(attack.name()));
        return new Paragraph(
                strike.name(),
                strike.isRanged()
                        ? "Ranged " + source + ", range " + attack.range()
                        : "Melee " + source + ", reach " + attack.reach() + " ft.",
                PrintedLine.compare(figures(sheet, strike), original),
                text(riders(attack, sheet), riders(attack, plain), riders),
                !attack.note().isEmpty() || riders.stream().anyMatch(Feature::needsRuling));
    }

    static String riders(Attack attack, Sheet under) {
        return (FeatureText.riders(attack.name(), under) + " " + attack.note()).strip();
    }

    private static List<Stat> figures(Sheet under, Strike strike) {
        var stats = new ArrayList<>(under.strikeStats(strike));
        stats.add(Stat.bonus("To hit", strike.toHit()));
        stats.add(new Stat(
                "Hit",
                strike.damage().isEmpty() ? "" : strike.damageText(),
                strike.changes().damage().explanation()));
        return stats;
    }

    private PrintedLine text(String converted, String original, List<Feature> parts) {
        boolean changed = !converted.equals(original);
        return new PrintedLine("", converted, changed ? difficulties(parts) : "", changed ? original : "", changed);
    }

    private String difficulties(List<Feature> parts) {
        return parts.stream()
                .flatMap(part -> part.everyOutcome()
                        .flatMap(it -> it instanceof Rolled.Save save
                                ? Stream.of(sheet.difficulty(save.dc(), part.magical()))
                                : Stream.empty()))
                .filter(dc -> dc.reasons().size() > 1)
                .map(dc -> "DC " + dc.explanation())
                .distinct()
                .collect(Collectors.joining("; "));
    }

    private List<Feature> features(Predicate<Feature> wanted) {
        return sheet.creature().features().stream().filter(wanted).toList();
    }
}
