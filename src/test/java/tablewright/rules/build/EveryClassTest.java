package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.build.content.Talent;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;

@Tag("engine-only")
class EveryClassTest {
    @Test
    void everyClassBuildsUnderEveryPresetAndFinishesAFightPlayedByBots() {
        for (var preset : RuleBook.presets()) {
            var library = Built.library(preset.choices());
            var races = library.all(Talent.Kind.RACE);
            assertThat(races).hasSize(9);
            assertThat(library.all(Talent.Kind.CLASS)).hasSize(12);
            int built = 0;
            for (var ofClass : library.all(Talent.Kind.CLASS)) {
                for (int level : List.of(1, 5, 11, 20)) {
                    var hero = Built.of(ofClass.key(), level)
                            .race(races.get(built++ % races.size()).key())
                            .under(preset.choices());
                    String who = ofClass.key() + " " + level + " under " + preset.key();
                    var settled = library.outline(new Advancement(library).settle(hero.facts(), it -> true));

                    assertThat(settled.owed()).as(who).isEmpty();
                    assertThat(settled.breaches()).as(who).isEmpty();
                    assertThat(settled.scores())
                            .as(who)
                            .isEqualTo(hero.outline().scores());
                    var fight = against(hero, level);
                    fight.playOut(new BotTable(new SplittableRandom(built)));
                    assertThat(fight.combatants())
                            .as(who)
                            .anyMatch(it -> it.vitals().life() != Life.UP);
                }
            }
        }
    }

    private static Fight against(Built hero, int level) {
        var rules = hero.library().rules();
        var foe = Figurine.monster("Brute")
                .hitPoints(8 * level)
                .attack("Axe", 9, Attacks.slashing("3d10+" + (8 + level)));
        return new Fight(
                rules,
                Geometry.NO_MAP,
                List.of(new Combatant("hero", "Hero", Side.PARTY, hero.sheet()), foe.combatant(rules)));
    }
}
