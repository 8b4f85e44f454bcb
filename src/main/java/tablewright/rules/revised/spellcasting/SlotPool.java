package tablewright.rules.revised.spellcasting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.content.spell.Spellcasting.Source;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Rest;
import tablewright.rules.spellcasting.Payment;
import tablewright.rules.spellcasting.Reserve;
import tablewright.rules.spellcasting.SlotRules;
import tablewright.rules.spellcasting.SlotTable;
import tablewright.rules.spellcasting.Slots;

/** "Spell Slots": one pool, of which a spell takes as many as its level. */
final class SlotPool implements SlotRules {
    private static final String POOL = "pool";
    private static final String SLOTS = "-slots";
    private static final String HIGHEST = "-level";
    private static final int MOST_SLOTS = 500;
    private static final List<Progression> COLUMNS =
            List.of(Progression.FULL, Progression.HALF, Progression.THIRD, Progression.PACT);

    /** The document's own table is missing. These are the summed levels of plain 5e's slots. */
    static final RuleTable TABLE = new RuleTable(
            "revised.spell-slots",
            "Spell slots by class level",
            COLUMNS.stream().flatMap(SlotPool::columns).toList(),
            IntStream.rangeClosed(1, SlotTable.HIGHEST_CASTER_LEVEL)
                    .mapToObj(SlotPool::row)
                    .toList());

    private final Settings settings;

    private record Size(int slots, int highest) {
        static Size of(List<Integer> byLevel) {
            int slots = IntStream.range(0, byLevel.size())
                    .map(i -> (i + 1) * byLevel.get(i))
                    .sum();
            return new Size(slots, byLevel.size());
        }
    }

    SlotPool(Settings settings) {
        this.settings = settings;
    }

    private static Stream<RuleTable.Column> columns(Progression progression) {
        String name = switch (progression) {
            case HALF -> "Paladin, ranger";
            case THIRD -> "One-third caster";
            case PACT -> "Warlock";
            default -> "Full caster";
        };
        return Stream.of(
                RuleTable.Column.number(progression.key() + SLOTS, name + ": slots", 0, MOST_SLOTS),
                RuleTable.Column.number(progression.key() + HIGHEST, name + ": highest level", 0, Spell.HIGHEST_LEVEL));
    }

    private static RuleTable.Row row(int level) {
        var cells = COLUMNS.stream()
                .map(it -> Size.of(SlotTable.of(it, level)))
                .flatMap(it -> Stream.of(it.slots(), it.highest()));
        return RuleTable.Row.of(Integer.toString(level), "Level " + level, cells.toArray());
    }

    private Size sizeOf(Source source) {
        if (!source.slots().isEmpty()) {
            return Size.of(source.slots());
        }
        String row = Integer.toString(Math.max(1, Math.min(SlotTable.HIGHEST_CASTER_LEVEL, source.level())));
        String column = source.progression().key();
        return new Size(settings.number(TABLE, row, column + SLOTS), settings.number(TABLE, row, column + HIGHEST));
    }

    @Override
    public List<Reserve> reserves(StatBlock caster) {
        var casting = caster.spellcasting();
        int best = casting.sources().stream()
                .filter(it -> it.progression() != Progression.PACT
                        && !SlotTable.of(it).isEmpty())
                .mapToInt(it -> caster.modifier(it.power().ability()))
                .max()
                .orElse(0);
        var pact = SlotTable.pact(casting)
                .flatMap(it -> reserve(
                        Slots.PACT, "Pact slots", it, caster.modifier(it.power().ability()), Rest.SHORT));
        var pool = SlotTable.shared(casting).flatMap(it -> reserve(POOL, "Spell slots", it, best, Rest.LONG));
        return Stream.concat(pact.stream(), pool.stream()).toList();
    }

    private Optional<Reserve> reserve(String key, String name, Source source, int modifier, Rest rest) {
        var size = sizeOf(source);
        String label = name + " (up to level " + size.highest() + ")";
        return size.slots() == 0
                ? Optional.empty()
                : Optional.of(new Reserve(key, label, Math.max(1, size.slots() + modifier), size.highest(), rest));
    }

    /** A warlock's pool is emptied too before anything else is paid with. */
    @Override
    public List<Payment> payments(Combatant caster, int leastLevel) {
        var reserves = Slots.reserves(caster.sheet());
        var payments = new ArrayList<Payment>();
        boolean more = true;
        for (int level = leastLevel; more && level <= Spell.HIGHEST_LEVEL; level++) {
            more = addWays(level, reserves, caster, payments);
        }
        return payments;
    }

    /** Returns false if no reserve reaches that level. */
    private static boolean addWays(int level, List<Reserve> reserves, Combatant caster, List<Payment> payments) {
        int before = payments.size();
        List<Reserve> able = List.of();
        for (int i = 0; i < reserves.size(); i++) {
            var reserve = reserves.get(i);
            if (reserve.level() >= level) {
                able = Lists.plus(able, reserve);
                if (Slots.left(caster, reserve) >= level) {
                    payments.add(Overcast.of(level, List.of(reserve), caster));
                }
            }
        }
        if (!able.isEmpty() && payments.size() == before) {
            var way = Overcast.of(level, able, caster);
            if (way.exhaustion() == 0
                    || !caster.creature().conditionImmunities().contains(Condition.EXHAUSTION)) {
                payments.add(way);
            }
        }
        return !able.isEmpty();
    }

    /** Most often the first reserve that reaches the level has the slots for it. */
    @Override
    public @Nullable Payment cheapest(Combatant caster, int leastLevel) {
        var first = Lists.first(Slots.reserves(caster.sheet()), it -> it.level() >= leastLevel);
        return first.isPresent() && Slots.left(caster, first.get()) >= leastLevel
                ? Overcast.of(leastLevel, List.of(first.get()), caster)
                : SlotRules.super.cheapest(caster, leastLevel);
    }

    private static Optional<Reserve> pool(Combatant caster) {
        return Slots.reserves(caster.sheet()).stream()
                .filter(it -> it.key().equals(POOL))
                .findFirst();
    }

    @Override
    public void regain(Combatant caster, int level) {
        pool(caster).ifPresent(it -> Slots.change(caster, it, level));
    }

    @Override
    public List<Integer> spentLevels(Combatant caster) {
        int highest = pool(caster)
                .map(it -> Math.min(it.level(), it.size() - Slots.left(caster, it)))
                .orElse(0);
        return IntStream.rangeClosed(1, highest).boxed().toList();
    }

    @Override
    public boolean maximizesUpcastDice() {
        return true;
    }
}
