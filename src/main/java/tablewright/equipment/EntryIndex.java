package tablewright.equipment;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * A catalog's entries by name, with what a search needs of each in arrays beside them. Visiting 10,000 items takes
 * milliseconds, so a search or an edit visits only those that it concerns.
 */
final class EntryIndex {
    static final EntryIndex EMPTY = new EntryIndex(0);

    /** How many longs an entry has, in which each pair of neighboring letters in its words sets one bit. */
    private static final int WIDTH = 4;

    private static final Comparator<Entry> BY_NAME = Comparator.comparing(Entry::sortName)
            .thenComparing(entry -> entry.item().key());

    private final Entry[] entries;
    private final Facet[] facets;
    private final long[] pairs;

    private EntryIndex(int size) {
        entries = new Entry[size];
        facets = new Facet[size];
        pairs = new long[size * WIDTH];
    }

    /** Those that are {@code gone} must be in it. */
    EntryIndex with(List<Entry> gone, List<Entry> added) {
        var dropped = new BitSet();
        gone.forEach(entry -> dropped.set(placeOf(entry)));
        var next = new EntryIndex(entries.length - gone.size() + added.size());
        int read = 0;
        int written = 0;
        for (var entry : added.stream().sorted(BY_NAME).toList()) {
            int place = placeOf(entry);
            written = copy(read, place, dropped, next, written);
            read = place;
            next.entries[written] = entry;
            next.facets[written] = Facet.of(entry);
            markPairs(entry.words(), next.pairs, written++);
        }
        copy(read, entries.length, dropped, next, written);
        return next;
    }

    /** Where it is, or would be. */
    private int placeOf(Entry entry) {
        int found = Arrays.binarySearch(entries, entry, BY_NAME);
        return found >= 0 ? found : -found - 1;
    }

    /** Answers with the place after the last that it wrote. */
    private int copy(int from, int until, BitSet dropped, EntryIndex target, int at) {
        int place = at;
        int start = dropped.nextClearBit(from);
        while (start < until) {
            int gap = dropped.nextSetBit(start);
            int length = (gap < 0 ? until : Math.min(gap, until)) - start;
            System.arraycopy(entries, start, target.entries, place, length);
            System.arraycopy(facets, start, target.facets, place, length);
            System.arraycopy(pairs, start * WIDTH, target.pairs, place * WIDTH, length * WIDTH);
            place += length;
            start = dropped.nextClearBit(start + length);
        }
        return place;
    }

    List<Entry> all() {
        return Collections.unmodifiableList(Arrays.asList(entries));
    }

    /** By name. */
    List<Entry> where(Predicate<Facet> wanted) {
        return at(places(place -> wanted.test(facets[place])));
    }

    /** Best match first; among equals, plain items before magic ones and then by name. */
    List<Entry> matching(Search search, Predicate<Facet> wanted) {
        var needed = new long[WIDTH];
        search.words().forEach(word -> markPairs(word, needed, 0));
        boolean blank = search.words().isEmpty();
        int[] found = places(place ->
                hasPairs(place, needed) && wanted.test(facets[place]) && (blank || search.matches(entries[place])));
        var ranks = new int[found.length];
        var starts = new int[2 * Search.RANKS + 1];
        for (int i = 0; i < found.length; i++) {
            ranks[i] = (blank ? 0 : 2 * search.rank(entries[found[i]])) + (facets[found[i]].isMagic() ? 1 : 0);
            starts[ranks[i] + 1]++;
        }
        for (int rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1];
        var ranked = new int[found.length];
        for (int i = 0; i < found.length; i++) ranked[starts[ranks[i]]++] = found[i];
        return at(ranked);
    }

    private int[] places(IntPredicate wanted) {
        var places = new int[entries.length];
        int count = 0;
        for (int place = 0; place < entries.length; place++) {
            if (wanted.test(place)) places[count++] = place;
        }
        return Arrays.copyOf(places, count);
    }

    private List<Entry> at(int[] places) {
        return new AbstractList<>() {
            @Override
            public Entry get(int index) {
                return entries[places[index]];
            }

            @Override
            public int size() {
                return places.length;
            }
        };
    }

    private static void markPairs(String text, long[] pairs, int place) {
        for (int i = 1; i < text.length(); i++) {
            int bit = (text.charAt(i - 1) * 31 + text.charAt(i)) % (WIDTH * Long.SIZE);
            pairs[place * WIDTH + bit / Long.SIZE] |= 1L << (bit % Long.SIZE);
        }
    }

    private boolean hasPairs(int place, long[] needed) {
        for (int i = 0; i < WIDTH; i++) {
            if ((pairs[place * WIDTH + i] & needed[i]) != needed[i]) return false;
        }
        return true;
    }
}
