package tablewright.rules.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.effects.NamedCondition;
import tablewright.rules.sheet.Sheet;

class AgingTest {
    private static final Effect BLESSED = new NamedCondition("Blessed");
    private static final Effect CURSED = new NamedCondition("Cursed");
    private static final Sheet SHEET = Paper.fighter().under("standard").figures();

    private static Combatant mira() {
        return new Combatant("mira", "Mira", Side.PARTY, SHEET);
    }

    private static Vitals blessedFor(Expiry expiry) {
        var mira = mira();
        mira.effects().add(CURSED, Expiry.NEVER);
        mira.effects().add(BLESSED, expiry);
        return mira.vitals();
    }

    @Test
    void onlyWholeMinutesAreCarriedOutOfAFight() {
        assertThat(blessedFor(Expiry.afterRounds(10, mira())).lasting()).containsExactly(CURSED);
        assertThat(Aging.left(blessedFor(Expiry.afterRounds(600, mira())), "Blessed"))
                .isEqualTo("59 minutes");
    }

    @Property(tries = 200, seed = "7")
    void anEffectLastsJustItsTimeAndTakingTimeBackRestoresIt(
            @ForAll @IntRange(min = 1, max = 600) int lasts, @ForAll @IntRange(max = 600) int passes) {
        var before = blessedFor(Expiry.afterMinutes(lasts));

        var after = before.afterMinutes(passes);

        assertThat(mira().with(before).vitals()).isEqualTo(before);
        assertThat(after.lasting()).isEqualTo(passes < lasts ? List.of(CURSED, BLESSED) : List.of(CURSED));
        assertThat(after.afterMinutes(-passes)).isEqualTo(before);
    }
}
