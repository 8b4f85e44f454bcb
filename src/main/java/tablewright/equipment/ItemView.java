package tablewright.equipment;

import tablewright.rules.gear.Amounts;
import java.util.ArrayList;
import tablewright.rules.gear.Column;
import tablewright.equipment.api.Item;
import java.util.List;
import tablewright.campaigns.api.Membership;

/** An item in words, for one member. Only a DM is told where it comes from and who sees it. */
public record ItemView(Entry entry, List<Column> columns, boolean dm) {
    private static final List<String> WITHOUT_HEADING = List.of("Kind", "Damage", "Properties", "Rarity");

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

    public String cost() {
        return item().costCopper() == 0 ? "" : (item().needsBase() ? "+" : "") + Amounts.price(item().costCopper());
    }

    public String weight() {
        return item().weightPounds().signum() == 0 ? "" : Amounts.weight(item().weightPounds());
    }

    /** The columns that have something to say. */
    public List<Column> figures() {
        return columns.stream().filter(column -> !column.text().isEmpty()).toList();
    }

    public boolean hasOwnFigures() {
        return figures().stream().anyMatch(Column::notInSource);
    }

    public Column under(String heading) {
        return columns.stream().filter(column -> column.heading().equals(heading)).findFirst().orElse(new Column(heading, ""));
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
