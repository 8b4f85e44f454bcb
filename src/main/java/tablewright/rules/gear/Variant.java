package tablewright.rules.gear;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Weapon;

/**
 * An item made from another. Its key says how, so it needs no row of its own: {@code longsword.silvered.weapon-1},
 * {@code longbow.pull-3}, {@code polearm.piercing-slashing}, {@code plate-armor.helmet}.
 *
 * @param magic the key of the magic item that it carries, or empty
 */
public record Variant(
        String base,
        List<DamageType> damageTypes,
        int pull,
        @Nullable ArmorPiece piece,
        Weapon.Metal metal,
        String magic) {
    private static final String PULL = "pull-";

    public Variant {
        damageTypes = damageTypes.stream().distinct().sorted().toList();
    }

    /** Any part that is not a way of making something is taken for a magic item's key. */
    public static Variant parse(String key) {
        var parts = key.split("\\.", -1);
        List<DamageType> types = List.of();
        int pull = 0;
        ArmorPiece piece = null;
        var metal = Weapon.Metal.PLAIN;
        String magic = "";
        for (String part : List.of(parts).subList(1, parts.length)) {
            var named = Stream.of(part.split("-", -1))
                    .map(it -> withKey(DamageType.values(), it))
                    .toList();
            if (part.matches(PULL + "[1-" + Prices.STRONGEST_PULL + "]")) {
                pull = Integer.parseInt(part.substring(PULL.length()));
            } else if (named.size() == 2 && named.stream().allMatch(Optional::isPresent)) {
                types = named.stream().flatMap(Optional::stream).toList();
            } else if (withKey(ArmorPiece.values(), part).isPresent()) {
                piece = Keyed.parse(ArmorPiece.class, "piece", part);
            } else if (withKey(Weapon.Metal.values(), part).isPresent()) {
                metal = Keyed.parse(Weapon.Metal.class, "metal", part);
            } else {
                magic = part;
            }
        }
        return new Variant(parts[0], types, pull, piece, metal, magic);
    }

    public Variant withMagic(String key) {
        return new Variant(base, damageTypes, pull, piece, metal, key);
    }

    /** The magic of armor is in the piece for the torso. */
    public boolean hasItsMagicInPlace() {
        return magic.isEmpty() || piece == null || piece == ArmorPiece.TORSO;
    }

    public String key() {
        return Stream.of(
                        base,
                        damageTypes.stream().map(DamageType::key).collect(Collectors.joining("-")),
                        pull == 0 ? "" : PULL + pull,
                        piece == null ? "" : piece.key(),
                        metal == Weapon.Metal.PLAIN ? "" : metal.key(),
                        magic)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("."));
    }

    private static <E extends Keyed> Optional<E> withKey(E[] constants, String key) {
        return Stream.of(constants).filter(it -> it.key().equals(key)).findFirst();
    }
}
