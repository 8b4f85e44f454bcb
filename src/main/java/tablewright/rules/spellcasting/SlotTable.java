package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.content.spell.Spellcasting.Source;

/** The slots that classes have in plain 5e. */
public final class SlotTable {
    public static final int HIGHEST_CASTER_LEVEL = 20;

    /** By caster level: a digit for each spell level. */
    private static final List<String> FULL = List.of(
            "",
            "2",
            "3",
            "42",
            "43",
            "432",
            "433",
            "4331",
            "4332",
            "43331",
            "43332",
            "433321",
            "433321",
            "4333211",
            "4333211",
            "43332111",
            "43332111",
            "433321111",
            "433331111",
            "433332111",
            "433332211");

    private static final int HIGHEST_PACT_LEVEL = 5;

    private SlotTable() {}

    /** By spell level from the 1st, for somebody with this class alone. Pact slots are all of their highest level. */
    public static List<Integer> of(Progression progression, int level) {
        if (progression == Progression.PACT) {
            int count = level >= 17 ? 4 : level >= 11 ? 3 : Math.min(2, level);
            int slotLevel = Math.min(HIGHEST_PACT_LEVEL, (level + 1) / 2);
            return IntStream.rangeClosed(1, slotLevel)
                    .mapToObj(it -> it == slotLevel ? count : 0)
                    .toList();
        }
        int share = share(progression);
        int casterLevel = share == 0 || level < share ? 0 : (level + share - 1) / share;
        return FULL.get(Math.min(HIGHEST_CASTER_LEVEL, casterLevel))
                .chars()
                .mapToObj(Character::getNumericValue)
                .toList();
    }

    private static int share(Progression progression) {
        return switch (progression) {
            case FULL -> 1;
            case HALF -> 2;
            case THIRD -> 3;
            case PACT, NONE -> 0;
        };
    }

    /** All its sources but a pact, as one. Several count as a full caster of their summed shares. */
    public static Optional<Source> shared(Spellcasting casting) {
        var sources = casting.sources().stream()
                .filter(it -> it.progression() != Progression.PACT && !of(it).isEmpty())
                .toList();
        if (sources.size() < 2) {
            return sources.stream().findFirst();
        }
        int level = sources.stream()
                .filter(it -> it.progression() != Progression.NONE)
                .mapToInt(it -> it.level() / share(it.progression()))
                .sum();
        return Optional.of(new Source(
                "multiclass", level, Progression.FULL, sources.get(0).power().ability(), List.of()));
    }

    public static Optional<Source> pact(Spellcasting casting) {
        return casting.sources().stream()
                .filter(it -> it.progression() == Progression.PACT && it.level() > 0)
                .findFirst();
    }

    /** Those that it lists, or else those of its progression. */
    public static List<Integer> of(Source source) {
        return source.slots().isEmpty() ? of(source.progression(), source.level()) : source.slots();
    }
}
