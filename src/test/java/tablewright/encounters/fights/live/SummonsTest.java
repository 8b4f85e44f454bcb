package tablewright.encounters.fights.live;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;

class SummonsTest {
    private final Roster.Kind bear = new Roster.Kind(monster("Bear").statBlock(), "brown-bear", 0, List.of());
    private FightState beforeTheSpell;

    /** Mira has the first turn, and has called for two bears. */
    private LiveFight afterConjuring(Conjured bestiary) {
        var blocks = Stream.of(wizard(hero("Mira"), 5, "conjure-animals"), ogre("Ogre"));
        var roster = new Roster(
                STANDARD,
                "",
                new Battlefield(BattleMap.empty(12, 12), null),
                List.of(),
                blocks.map(it -> new Roster.Kind(it.statBlock(), "", 0, List.of()))
                        .toList(),
                List.of(
                        new Roster.Entrant("mira", "Mira", Side.PARTY, 0, Entrances.plain()),
                        new Roster.Entrant("ogre", "Ogre", Side.FOES, 1, Entrances.plain())));
        var company = new Company(roster);
        var live = LiveFight.start(company, company.muster().save(), Map.of(), new SplittableRandom(1), bestiary);
        live.edit(dm -> dm.setInitiative(dm.combatant("mira"), 40));
        beforeTheSpell = live.progress().settled();
        answer(live, "spell-conjure-animals");
        answer(live, "brown-bear-2");
        return live;
    }

    private static void answer(LiveFight live, String choice) {
        live.answer(live.progress().action().questions().get(0).prompt().decide(choice));
    }

    private static List<Combatant> bears(LiveFight live) {
        return live.settledFight().combatants().stream()
                .filter(it -> it.name().startsWith("Bear") && !it.isRemoved())
                .toList();
    }

    @Test
    void theyJoinBesideTheirCasterAnswerToItsPlayerAndVanishWithItsConcentration() {
        var live = afterConjuring(key -> Optional.of(bear));
        var fight = live.settledFight();
        assertThat(bears(live)).hasSize(2).allSatisfy(it -> {
            assertThat(it.side()).isEqualTo(Side.PARTY);
            assertThat(fight.geometry().distance(fight.active(), it, false)).isEqualTo(5);
            assertThat(Roster.answersFor("mira", it.id())).isTrue();
            assertThat(Roster.answersFor("ogre", it.id())).isFalse();
        });
        assertThat(StoredJson.read(StoredJson.write(live.progress()), Progress.class))
                .isEqualTo(live.progress());

        live.edit(dm -> dm.lift(dm.combatant("mira"), "Concentrating: Conjure Animals"));
        assertThat(bears(live)).isEmpty();
    }

    @Test
    void oneUndoTakesBackTheSpellAndItsCreatures() {
        var live = afterConjuring(key -> Optional.of(bear));
        var last = live.entries().get(live.entries().size() - 1);
        assertThat(last.before()).isEqualTo(beforeTheSpell);

        live.undo(last.cause(), beforeTheSpell, last.lines());
        assertThat(live.company().roster().entrants()).hasSize(2);
        assertThat(live.progress().settled()).isEqualTo(beforeTheSpell);
    }

    @Test
    void aCreatureThatTheBestiaryLacksIsLeftToTheDm() {
        var live = afterConjuring(Conjured.NOBODY);
        assertThat(live.entries().stream().flatMap(it -> it.lines().stream()))
                .anyMatch(it -> it.kind() == Line.Kind.RULING && it.text().contains("no creature \"brown-bear\""));
    }
}
