package tablewright.rules.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What streams do, for the short lists that a fight goes through at every roll. Setting up a stream takes many times
 * longer than such a list does.
 */
public final class Lists {
    private Lists() {}

    /** The JIT compiler inlines a call for two classes at most, and three kinds of list come through here. */
    private static <T> T at(List<T> items, int place) {
        return items instanceof ArrayList<T> growing ? growing.get(place) : items.get(place);
    }

    private static int sizeOf(List<?> items) {
        return items instanceof ArrayList<?> growing ? growing.size() : items.size();
    }

    public static <T> boolean any(List<T> items, Predicate<? super T> test) {
        for (int i = 0, size = sizeOf(items); i < size; i++) {
            if (test.test(at(items, i))) {
                return true;
            }
        }
        return false;
    }

    public static <T> boolean none(List<T> items, Predicate<? super T> test) {
        return !any(items, test);
    }

    public static <T> boolean all(List<T> items, Predicate<? super T> test) {
        for (int i = 0, size = sizeOf(items); i < size; i++) {
            if (!test.test(at(items, i))) {
                return false;
            }
        }
        return true;
    }

    public static <T> Optional<T> first(List<T> items, Predicate<? super T> test) {
        for (int i = 0, size = sizeOf(items); i < size; i++) {
            if (test.test(at(items, i))) {
                return Optional.of(at(items, i));
            }
        }
        return Optional.empty();
    }

    /** Always a new list, which the caller may change. */
    public static <T> List<T> only(List<T> items, Predicate<? super T> test) {
        int size = sizeOf(items);
        var kept = new ArrayList<T>(size);
        for (int i = 0; i < size; i++) {
            var item = at(items, i);
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }

    /** As {@link #only}, but the list itself if all of it is kept. The result is not to be changed. */
    public static <T> List<T> keeping(List<T> items, Predicate<? super T> test) {
        List<T> kept = items;
        for (int i = 0, size = sizeOf(items), count = 0; i < size; i++) {
            var item = at(items, i);
            boolean keeps = test.test(item);
            if (keeps && count < i) {
                kept.add(item);
            } else if (!keeps && count == i) {
                kept = new ArrayList<>(items.subList(0, i));
            }
            count += keeps ? 1 : 0;
        }
        return kept;
    }

    /** Always a new list, which the caller may change. */
    public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> change) {
        int size = sizeOf(items);
        var changed = new ArrayList<R>(size);
        for (int i = 0; i < size; i++) {
            changed.add(change.apply(at(items, i)));
        }
        return changed;
    }

    /** Always a new list, which the caller may change. */
    public static <T, R> List<R> flatMap(List<T> items, Function<? super T, ? extends List<? extends R>> change) {
        var changed = new ArrayList<R>();
        for (int i = 0, size = sizeOf(items); i < size; i++) {
            changed.addAll(change.apply(at(items, i)));
        }
        return changed;
    }

    /** The result is not to be changed. */
    public static <T> List<T> plus(List<T> items, T last) {
        return switch (items.size()) {
            case 0 -> List.of(last);
            case 1 -> List.of(items.get(0), last);
            case 2 -> List.of(items.get(0), items.get(1), last);
            default -> joined(items, List.of(last));
        };
    }

    /** The result is not to be changed, and may be one of the two. */
    public static <T> List<T> concat(List<T> some, List<T> more) {
        if (some.isEmpty() || more.isEmpty()) {
            return some.isEmpty() ? more : some;
        }
        return more.size() == 1 ? plus(some, more.get(0)) : joined(some, more);
    }

    private static <T> List<T> joined(List<T> some, List<T> more) {
        var both = new ArrayList<T>(some.size() + more.size());
        both.addAll(some);
        both.addAll(more);
        return both;
    }
}
