package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.testing.Gear;

class UntrainedArmorTest {
    private static Built plain(String classKey) {
        return Built.of(classKey, 1)
                .scores(10, 10, 10, 10, 10, 10)
                .wearing(null)
                .shields();
    }

    private static Combatant standing(Built built) {
        var hero = new Combatant("hero", "Hero", Side.PARTY, built.sheet());
        return new Fight(built.library().rules(), Geometry.NO_MAP, List.of(hero))
                .combatants()
                .get(0);
    }

    private static int passive(Skill skill, Combatant hero) {
        return Check.of(hero, skill).passive(hero.fight()).value();
    }

    @Test
    void aWizardInArmorOrWithAShieldIsClumsyAndCastsNothing() {
        for (var built :
                List.of(plain("wizard").wearing(Gear.LEATHER), plain("wizard").shields(Gear.SHIELD))) {
            var wizard = standing(built);

            assertThat(passive(Skill.SLEIGHT_OF_HAND, wizard)).isEqualTo(5);
            assertThat(passive(Skill.SURVIVAL, wizard)).isEqualTo(10);
            assertThat(Qualities.has(wizard, Quality.NO_SPELLS)).isTrue();
        }
    }

    @Test
    void nothingHindersTheTrainedOrAnyoneWhereArmorGoesByStrength() {
        var cleric = plain("cleric").wearing(Gear.LEATHER).shields(Gear.SHIELD);
        var wizard = plain("wizard").wearing(Gear.LEATHER).under("speed");

        for (var hero : List.of(standing(cleric), standing(wizard))) {
            assertThat(passive(Skill.SLEIGHT_OF_HAND, hero)).isEqualTo(10);
            assertThat(Qualities.has(hero, Quality.NO_SPELLS)).isFalse();
        }
    }
}
