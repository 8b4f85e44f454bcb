package tablewright.equipment;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.Variant;

/** Finds the variants that a search spells out, such as {@code +1 longsword}, {@code silver dagger} or {@code plate helmet}. */
record VariantSearch(Shelf shelf, Search search) {
    private static final int MOST_BASES = 12;
    private static final int SHORTEST_PIECE_WORD = 4;

    List<Entry> found() {
        return shelf.entries(it -> it.isPlainGear() && it.origin() != Entry.Origin.VARIANT).stream()
                .filter(search::namesPartOf)
                .sorted(Comparator.comparingInt(it -> wordsBeyond(it).size()))
                .limit(MOST_BASES)
                .flatMap(this::variantsOf)
                .flatMap(it -> shelf.entry(it.key()).stream())
                .filter(search::matches)
                .toList();
    }

    /** For one word such as {@code helmet} or {@code boots}, that piece of every plain armor. */
    Stream<Entry> pieces() {
        if (search.words().size() != 1 || search.words().get(0).length() < SHORTEST_PIECE_WORD) return Stream.empty();
        return named(List.of(ArmorPiece.values()), search.words(), ArmorPiece::key)
                .flatMap(piece -> shelf.entries(it -> it.isPlainGear() && it.category() == Item.Category.ARMOR).stream()
                        .map(Entry::item)
                        .filter(it -> VariantOptions.of(shelf, it).pieces().contains(piece))
                        .flatMap(it -> shelf.entry(it.key() + "." + piece.key()).stream()));
    }

    private List<String> wordsBeyond(Entry base) {
        return search.words().stream()
                .filter(it -> !base.sortName().contains(it))
                .toList();
    }

    private Stream<Variant> variantsOf(Entry base) {
        var options = VariantOptions.of(shelf, base.item());
        var words = wordsBeyond(base);
        var metals =
                options.metals() ? List.of(Weapon.Metal.SILVERED, Weapon.Metal.ADAMANTINE) : List.<Weapon.Metal>of();
        var keys = Stream.of(base.item().key());
        keys = with(keys, named(options.pulls(), words, String::valueOf).map(it -> "pull-" + it));
        keys = with(keys, named(options.pieces(), words, ArmorPiece::key).map(ArmorPiece::key));
        keys = with(keys, named(metals, words, Weapon.Metal::key).map(Weapon.Metal::key));
        keys = with(keys, named(options.magics(), words, Item::name).map(Item::key));
        return keys.map(Variant::parse).filter(Variant::hasItsMagicInPlace);
    }

    private static <T> Stream<T> named(List<T> parts, List<String> words, Function<T, String> name) {
        return parts.stream()
                .filter(it ->
                        words.stream().anyMatch(word -> (" " + Search.fold(name.apply(it))).contains(" " + word)));
    }

    /** Each key as it is, and with each of the parts. */
    private static Stream<String> with(Stream<String> keys, Stream<String> parts) {
        var endings = Stream.concat(Stream.of(""), parts.map(it -> "." + it)).toList();
        return keys.flatMap(key -> endings.stream().map(key::concat));
    }
}
