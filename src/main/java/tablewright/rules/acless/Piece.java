package tablewright.rules.acless;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.WornPiece;
import tablewright.rules.sheet.Pick;

/** "Armour Pieces": what is worn on each part but the torso. Those for arms and legs come in pairs. */
enum Piece implements Keyed {
    HELMET(Region.HEAD),
    GORGET(Region.NECK),
    PAULDRONS(Region.UPPER_ARMS),
    BRACERS(Region.LOWER_ARMS),
    GLOVES(Region.HANDS),
    CUISSES(Region.UPPER_LEGS),
    GREAVES(Region.LOWER_LEGS),
    BOOTS(Region.FEET);

    /** The document's table of armor, with the Strength that the Speed Variant asks for. */
    private static final List<Armor> SETS = List.of(
            set("Padded", Armor.Weight.LIGHT, 1, 0),
            set("Leather", Armor.Weight.LIGHT, 1, 0),
            set("Studded leather", Armor.Weight.LIGHT, 2, 8),
            set("Hide", Armor.Weight.MEDIUM, 2, 9),
            set("Chain shirt", Armor.Weight.MEDIUM, 3, 10),
            set("Scale mail", Armor.Weight.MEDIUM, 4, 11),
            set("Breastplate", Armor.Weight.MEDIUM, 4, 11),
            set("Half plate", Armor.Weight.MEDIUM, 5, 12),
            set("Ring mail", Armor.Weight.HEAVY, 4, 12),
            set("Chain mail", Armor.Weight.HEAVY, 6, 13),
            set("Splint", Armor.Weight.HEAVY, 7, 15),
            set("Plate", Armor.Weight.HEAVY, 8, 15));

    private static final List<Pick.Value> VALUES = Stream.concat(
                    Stream.of(
                            new Pick.Value(WornPiece.OF_THE_SET, "Same as the armor"),
                            new Pick.Value(WornPiece.NONE, "None")),
                    SETS.stream().map(it -> new Pick.Value(it.key(), it.name() + ", DR " + it.damageReduction())))
            .toList();

    final Region region;

    Piece(Region region) {
        this.region = region;
    }

    private static Armor set(String name, Armor.Weight weight, int reduction, int strength) {
        return new Armor(
                name.toLowerCase(Locale.ROOT).replace(' ', '-'),
                name,
                weight,
                10 + reduction,
                reduction,
                strength,
                0,
                false);
    }

    /** Empty for the torso. */
    static Optional<Piece> covering(Region region) {
        var covered = region == Region.FACE ? Region.HEAD : region;
        return Stream.of(values()).filter(it -> it.region == covered).findFirst();
    }

    /** A character's pieces come from its inventory, so no form asks for them. */
    Pick pick() {
        return new Pick(
                WornPiece.pickKey(key()), label(), "Armor on the " + words() + ".", VALUES, Pick.Whose.CREATURES);
    }

    String words() {
        return region.key().replace('-', ' ');
    }

    boolean isOfTheSet(StatBlock wearer) {
        return pick().of(wearer).equals(WornPiece.OF_THE_SET);
    }

    /** The set that the wearer's piece belongs to, or empty if it wears none. */
    Optional<Armor> wornBy(StatBlock wearer) {
        String picked = pick().of(wearer);
        return isOfTheSet(wearer)
                ? Optional.ofNullable(wearer.protection().armor())
                : SETS.stream()
                        .filter(it -> it.key().equals(picked))
                        .findFirst()
                        .or(() -> WornPiece.read(picked));
    }

    boolean isHeavyOn(StatBlock wearer) {
        return wornBy(wearer).filter(it -> it.weight() == Armor.Weight.HEAVY).isPresent();
    }
}
