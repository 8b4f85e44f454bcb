package tablewright.rules.forecast;

import java.util.List;
import java.util.stream.IntStream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.spellcasting.Slots;

/**
 * What one member of the party brings to a fight, against which its losses are counted.
 *
 * @param place among the fight's combatants
 * @param falls its drops to 0 hit points before the forecast begins
 * @param dead whether it died in an earlier fight of the day
 */
public record Stake(int place, String name, int hitPoints, int maxHitPoints, int slots, int falls, boolean dead) {
    /** Those of the party's characters who are alive or, if it has no characters, of its creatures. */
    public static List<Stake> in(Fight fight) {
        var all = fight.combatants();
        boolean hasCharacters = all.stream()
                .anyMatch(it -> it.side() == Side.PARTY && it.creature().character());
        return IntStream.range(0, all.size())
                .filter(place -> all.get(place).side() == Side.PARTY
                        && all.get(place).creature().character() == hasCharacters
                        && (all.get(place).isAlive() || all.get(place).isWaiting()))
                .mapToObj(place -> of(place, fight))
                .toList();
    }

    /** Of the same member, as the fight now stands. */
    public Stake renewed(Fight fight) {
        return of(place, fight);
    }

    private static Stake of(int place, Fight fight) {
        var member = fight.combatants().get(place);
        return new Stake(
                place,
                member.name(),
                member.health().hitPoints(),
                member.maxHitPoints(),
                slotsLeft(member),
                member.score().save().falls(),
                member.health().life() == Life.DEAD);
    }

    static int slotsLeft(Combatant member) {
        if (!member.creature().spellcasting().castsAnything()) return 0;
        int left = 0;
        var reserves = Slots.reserves(member.sheet());
        for (int i = 0; i < reserves.size(); i++) {
            var reserve = reserves.get(i);
            left += Slots.left(member, reserve);
        }
        return left;
    }
}
