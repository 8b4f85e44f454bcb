package tablewright.rules.feats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Talents;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.StrikeRule;
import tablewright.rules.sheet.TwoWeaponRule;

/** A rule in force that is a set of {@link Knack}s, each under the key of the talent that gives it. */
public class Knacks implements Adjustment, StrikeRule, Endowment, TwoWeaponRule.Waiver {
    /** Among a refitted creature's talents, it lists those whose plain rule a house rule has taken over. */
    private static final String REPLACED = "replaced-by-house-rules";

    private final Map<String, Knack> byTalent;
    private final Set<String> replacing;

    // A sheet asks about one creature for each of its figures in turn. At worst another thread's answer replaces it.
    private Found last = new Found(Talents.NONE, List.of());

    private record Found(Talents talents, List<Knack> knacks) {}

    public Knacks(Map<String, Knack> byTalent) {
        this(byTalent, Set.of());
    }

    /** For the talents in {@code replacing}, no other set's knack counts. For the rest, every set's does. */
    public Knacks(Map<String, Knack> byTalent, Set<String> replacing) {
        this.byTalent = Map.copyOf(byTalent);
        this.replacing = Set.copyOf(replacing);
    }

    /** In the order of their talents' keys. */
    @SuppressWarnings("ReferenceEquality") // Comparing them in full costs more than the search.
    public final List<Knack> of(StatBlock creature) {
        var talents = creature.talents();
        if (talents.choices().isEmpty()) {
            return List.of();
        }
        var found = last;
        if (found.talents() != talents) {
            found = new Found(talents, List.copyOf(among(talents)));
            last = found;
        }
        return found.knacks();
    }

    private List<Knack> among(Talents talents) {
        var knacks = new ArrayList<Knack>();
        for (var key : talents.choices().keySet()) {
            var knack = byTalent.get(key);
            if (knack != null
                    && !knacks.contains(knack)
                    && (replacing.contains(key) || !talents.chosenFor(REPLACED).contains(key))) {
                knacks.add(knack);
            }
        }
        return knacks;
    }

    @Override
    public StatBlock refit(StatBlock creature) {
        var talents = creature.talents();
        var taken = talents.choices().keySet().stream()
                .filter(key ->
                        replacing.contains(key) && !talents.chosenFor(REPLACED).contains(key))
                .toArray(String[]::new);
        var marked = taken.length == 0 ? creature : creature.changed(it -> it.talents = talents.with(REPLACED, taken));
        return through(marked, marked, Knack::refit);
    }

    @Override
    public Figure save(StatBlock creature, Ability ability, SheetRules rules, Figure soFar) {
        return through(creature, soFar, (knack, figure) -> knack.save(creature, ability, rules, figure));
    }

    @Override
    public Figure skill(StatBlock creature, Skill skill, Figure soFar) {
        return through(creature, soFar, (knack, figure) -> knack.skill(creature, skill, figure));
    }

    @Override
    public Figure toBeat(StatBlock creature, SheetRules rules, Figure soFar) {
        return through(creature, soFar, (knack, figure) -> knack.toBeat(creature, rules, figure));
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        return through(creature, soFar, (knack, figure) -> knack.speed(creature, figure));
    }

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        return through(
                creature, List.of(strike), (knack, ways) -> Lists.flatMap(ways, it -> knack.rework(creature, it)));
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        return gathered(sheet, knack -> knack.stats(sheet));
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return gathered(sheet, knack -> knack.strikeStats(sheet, strike));
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return gathered(sheet, knack -> knack.hooks(sheet));
    }

    @Override
    public boolean pairsAnyWeapons(StatBlock wielder) {
        return of(wielder).stream().anyMatch(Knack::pairsAnyWeapons);
    }

    private <T> T through(StatBlock creature, T start, BiFunction<Knack, T, T> change) {
        T value = start;
        for (var knack : of(creature)) {
            value = change.apply(knack, value);
        }
        return value;
    }

    private <T> List<T> gathered(Sheet sheet, Function<Knack, List<T>> each) {
        return Lists.flatMap(of(sheet.creature()), each);
    }
}
