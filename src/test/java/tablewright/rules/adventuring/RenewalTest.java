package tablewright.rules.adventuring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.ventures.Outing;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.build.Built;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.testing.RandomTable;

/** Rests renew what built characters count. */
class RenewalTest {
    @ParameterizedTest
    @ValueSource(strings = {"standard", "all"})
    void aShortRestRenewsItsOwnCountersAndALongRestAllOfThemAndEverySlot(String preset) {
        var rules = RuleBook.assemble(RuleBook.preset(preset).choices());
        var party = Stream.of("barbarian", "monk", "paladin", "warlock", "wizard")
                .map(it -> new Combatant(
                        it, it, Side.PARTY, Built.of(it, 5).under(preset).sheet()))
                .toList();
        var fight = new Fight(rules, Geometry.NO_MAP, party);
        for (var hero : party) {
            Counters.of(hero).forEach(it -> Counters.set(hero, it.name(), 0));
            Slots.reserves(hero.sheet()).forEach(it -> Slots.set(hero, it, 0));
        }

        rest("short-rest", fight);
        assertThat(Counters.left(party.get(0), "Rage")).isZero();
        assertThat(Counters.left(party.get(1), "Ki")).isEqualTo(5);

        rest("long-rest", fight);
        for (var hero : party) {
            assertThat(Counters.of(hero)).allMatch(it -> it.left() == it.maximum());
            assertThat(Slots.reserves(hero.sheet())).allMatch(it -> Slots.left(hero, it) == it.size());
        }
    }

    private static void rest(String key, Fight fight) {
        var rest = Ventures.find(key, fight.rules());
        new Outing(fight, new RandomTable(fight, new SplittableRandom(5)), minutes -> {})
                .undertake(rest, Particulars.of(rest, Map.of()));
    }
}
