package tablewright.equipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Column;

/** An item in words, for one member. Only a DM is told where it comes from and who sees it. */
public record ItemView(Entry entry, List<Column> columns, boolean dm) {
    static final String RARITY = "Rarity";

    private static final List<String> WITHOUT_HEADING = List.of("Kind", "Damage", "Properties");

    private static final Set<String> PRICED_BY_US =
            Set.of("cranequin", "tripod", "bipod", "polearm", "spear-thrower", "war-dart");
    private static final Set<String> SHIELDS_OF_THE_SPEED_VARIANT = Set.of("pavise", "heavy-shield", "tower-shield");

    static ItemView of(Entry entry, Shelf shelf, Membership member) {
        return new ItemView(entry, shelf.columns(entry), member.isDm());
    }

    public Item item() {
        return entry.item();
    }

    public String path() {
        return "/items/" + item().key();
    }

    public String name() {
        return item().name() + (item().bundle() == 1 ? "" : " (" + item().bundle() + ")");
    }

    /** SRD 5.1 has no prices for magic items or for adamantine. */
    public Column cost() {
        var item = item();
        String text = item.costCopper() == 0 ? "" : (item.needsBase() ? "+" : "") + Amounts.price(item.costCopper());
        return new Column(
                "Cost", text, isSizedByUs() || item.magic() != null || item.metal() == Weapon.Metal.ADAMANTINE);
    }

    public Column weight() {
        var pounds = item().weightPounds();
        return new Column("Weight", pounds.signum() == 0 ? "" : Amounts.weight(pounds), isSizedByUs());
    }

    /** Rules that give a shield all its other figures give its cost and weight too. */
    private boolean isSizedByUs() {
        String key = item().baseKey();
        return PRICED_BY_US.contains(key)
                || (SHIELDS_OF_THE_SPEED_VARIANT.contains(key)
                        && figures().stream().anyMatch(Column::notInSource));
    }

    /** What its magic does, worded from the data that fights use. */
    public List<String> powers() {
        return MagicGear.powersOf(item());
    }

    /** The columns that have something to say. */
    public List<Column> figures() {
        return columns.stream().filter(column -> !column.text().isEmpty()).toList();
    }

    /** The figures for a list, which has the rarity beside the name. */
    public List<Column> listed() {
        return figures().stream()
                .filter(column -> !column.heading().equals(RARITY))
                .toList();
    }

    public String rarity() {
        return under(RARITY).text();
    }

    /** Words about it, for an item whose figures do not say what it does. */
    public String gist() {
        var item = item();
        if (item.weapon() != null || item.armor() != null || item.shield() != null) return "";
        return Stream.concat(powers().stream(), item.description().lines()).collect(Collectors.joining(" "));
    }

    public boolean hasOwnFigures() {
        return cost().notInSource() || figures().stream().anyMatch(Column::notInSource);
    }

    public Column under(String heading) {
        for (var column : columns) {
            if (column.heading().equals(heading)) return column;
        }
        return new Column(heading, "");
    }

    public List<Column> cells(List<String> headings) {
        return headings.stream().map(this::under).toList();
    }

    /** Whether a figure needs its heading to be understood in a line of them. */
    public boolean needsHeading(Column column) {
        return !WITHOUT_HEADING.contains(column.heading());
    }

    public List<String> chips() {
        if (!dm) return List.of();
        var chips = new ArrayList<String>();
        if (entry.origin() != Entry.Origin.BUILT_IN) chips.add(entry.origin().label());
        if (!entry.isOffered()) chips.add(entry.standing().label());
        return chips;
    }

    public boolean isOffered() {
        return entry.isOffered();
    }

    public boolean isUnlisted() {
        return entry.standing() == Entry.Standing.UNLISTED;
    }

    public boolean isOfOtherRules() {
        return entry.standing() == Entry.Standing.OTHER_RULES;
    }

    public boolean isRemovable() {
        return !isUnlisted() && (entry.origin() == Entry.Origin.OWN || entry.origin() == Entry.Origin.VARIANT);
    }
}
