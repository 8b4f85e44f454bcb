package tablewright.rules.fight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.testing.Figurine;

class HookPointTest {
    private final Combatant mira = Figurine.hero("Mira")
            .combatant(RuleBook.assemble(RuleBook.preset("standard").choices()));

    private record Slowed(int feet) implements Effect {
        @Override
        public String label() {
            return "Slowed";
        }

        @Override
        public int speedChange(Combatant bearer) {
            return -feet;
        }
    }

    /** A method that was renamed alone would never be called again. */
    @Test
    void everyPointIsAKindOfHookOrNamesAMethod() {
        assertThat(HookPoint.values())
                .allMatch(point -> point.isAKind()
                        || List.of(Effect.class.getMethods()).stream().anyMatch(point::names));
    }

    @Test
    void pointsAndQualitiesFitInTheirBits() {
        assertThat(HookPoint.values()).hasSizeLessThanOrEqualTo(Long.SIZE);
        assertThat(Quality.values()).hasSizeLessThanOrEqualTo(Long.SIZE);
    }

    @Test
    void effectsAreCalledOldestFirstAndOnlyWhereTheyOverride() {
        mira.effects().add(new Slowed(10), Expiry.NEVER);
        mira.effects().add(new Slowed(5), Expiry.NEVER);
        assertThat(mira.hooksAt(HookPoint.SPEED_CHANGE)).containsExactly(new Slowed(10), new Slowed(5));
        assertThat(mira.hooksAt(HookPoint.ATTACKING)).isEmpty();

        mira.effects().remove(new Slowed(10));
        assertThat(mira.hooksAt(HookPoint.SPEED_CHANGE)).containsExactly(new Slowed(5));
    }
}
