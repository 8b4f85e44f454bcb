package tablewright.rules.features;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.sheet.Strike;

/** Copies outcomes with their amounts changed, however deep those lie and whatever words hold them. */
public final class Rewriting {
    private Rewriting() {}

    /** Changes the first part of each damage. */
    public static List<Outcome> damage(List<Outcome> outcomes, UnaryOperator<Damage> change) {
        return everywhere(outcomes, value -> {
            if (value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Damage) {
                return Strike.withFirst(list.stream().map(Damage.class::cast).toList(), change);
            }
            return value;
        });
    }

    public static List<Outcome> allDamage(List<Outcome> outcomes, UnaryOperator<Dice> change) {
        return each(outcomes, Damage.class, it -> it.withDice(change.apply(it.dice())));
    }

    /** Changes the first damage that passes the test, and no other. */
    public static List<Outcome> firstDamage(
            List<Outcome> outcomes, Predicate<Damage> test, UnaryOperator<Dice> change) {
        var changed = new ArrayList<Damage>(1);
        return damage(outcomes, it -> {
            boolean first = changed.isEmpty() && test.test(it) && changed.add(it);
            return first ? it.withDice(change.apply(it.dice())) : it;
        });
    }

    public static List<Outcome> healing(List<Outcome> outcomes, UnaryOperator<Dice> change) {
        return each(outcomes, Bodily.Heal.class, it -> new Bodily.Heal(change.apply(it.amount())));
    }

    /** Changes damage, healing and every other number of hit points. */
    public static List<Outcome> amounts(List<Outcome> outcomes, UnaryOperator<Dice> change) {
        var changed = healing(damage(outcomes, it -> it.withDice(change.apply(it.dice()))), change);
        return everywhere(changed, value -> {
            if (value instanceof Bodily.Grant it) {
                return new Bodily.Grant(it.pool(), change.apply(it.amount()));
            } else if (value instanceof Branching.HitPointPool it) {
                return new Branching.HitPointPool(change.apply(it.amount()), it.outcomes());
            } else if (value instanceof Modifier.ExtraDamage it) {
                return with(it, Dice.class, change.apply(it.amount()));
            }
            var hitPoints = value instanceof Abiding.Effect it ? it.hitPoints() : null;
            return hitPoints == null ? value : with((Record) value, Dice.class, change.apply(hitPoints));
        });
    }

    public static <T> List<Outcome> each(List<Outcome> outcomes, Class<T> word, UnaryOperator<T> change) {
        return everywhere(outcomes, it -> word.isInstance(it) ? change.apply(word.cast(it)) : it);
    }

    /** Puts in place of each choice by level the branch that this tier takes, where it has any outcomes. */
    public static List<Outcome> atTier(List<Outcome> outcomes, int tier) {
        return unwrapped(outcomes, Branching.FromLevel.class, it -> tier >= it.level() ? it.then() : it.otherwise());
    }

    /** Puts in place of each such word the outcomes that it stands for, where there are any. */
    public static <T> List<Outcome> unwrapped(
            List<Outcome> outcomes, Class<T> word, Function<T, List<Outcome>> meaning) {
        return everywhere(outcomes, value -> {
            if (!(value instanceof List<?> list)) {
                return value;
            }
            var flat = new ArrayList<Object>();
            for (var item : list) {
                List<?> meant = word.isInstance(item) ? meaning.apply(word.cast(item)) : List.of();
                flat.addAll(meant.isEmpty() ? List.of(item) : meant);
            }
            return List.copyOf(flat);
        });
    }

    /** Dice of one size are kept together, so that they are rolled at once. */
    public static Dice sum(Dice dice, Dice each, int times) {
        var terms = new ArrayList<>(dice.terms());
        for (var added : times == 0 ? List.<Term>of() : each.terms()) {
            var first = terms.isEmpty() ? null : terms.get(0);
            int count = added.count() * times;
            if (first != null && first.equals(Term.of(first.count(), added.sides()))) {
                terms.set(0, Term.of(Math.min(Dice.MAX_DICE, first.count() + count), added.sides()));
            } else {
                terms.add(Term.of(Math.min(Dice.MAX_DICE, count), added.sides()));
            }
        }
        return new Dice(terms, dice.bonus() + each.bonus() * times);
    }

    public static Dice highest(Dice dice) {
        return Dice.flat(dice.bonus()
                + dice.terms().stream()
                        .mapToInt(it -> it.subtracted() ? -it.kept() : it.kept() * it.sides())
                        .sum());
    }

    private static List<Outcome> everywhere(List<Outcome> outcomes, UnaryOperator<Object> change) {
        return ((List<?>) rewritten(outcomes, change))
                .stream().map(Outcome.class::cast).toList();
    }

    /** The parts of a value are changed before the value is. */
    private static Object rewritten(Object value, UnaryOperator<Object> change) {
        if (value instanceof List<?> list) {
            return change.apply(list.stream().map(it -> rewritten(it, change)).toList());
        }
        boolean isWord = value.getClass().getPackage().equals(Outcome.class.getPackage());
        return isWord && value instanceof Record word
                ? change.apply(copy(word, (part, old) -> rewritten(old, change)))
                : change.apply(value);
    }

    /** A copy with another value for its part of this type. */
    private static Record with(Record word, Class<?> type, Object value) {
        return copy(word, (part, old) -> part.getType() == type ? value : old);
    }

    private static Record copy(Record word, BiFunction<RecordComponent, Object, Object> change) {
        var parts = word.getClass().getRecordComponents();
        @Nullable Object[] values = new Object[parts.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                var old = parts[i].getAccessor().invoke(word);
                values[i] = old == null ? null : change.apply(parts[i], old);
            }
            var types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
            return word.getClass().getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
