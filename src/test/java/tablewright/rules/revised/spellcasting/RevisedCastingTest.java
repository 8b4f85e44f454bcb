package tablewright.rules.revised.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.all;
import static tablewright.rules.spellcasting.Casters.casting;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.emptySlots;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.slotsLeft;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.spellcasting.SlotRules;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.spellcasting.SpellcastingRules;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class RevisedCastingTest {
    private static final RuleChoices POOL =
            STANDARD.with(SlotRules.TOPIC, "revised").with(Topic.DYING, "revised");
    private static final RuleChoices CHECKS = STANDARD.with(SpellcastingRules.CONCENTRATION, "revised");
    private static final RuleChoices CYCLES = STANDARD.with(Topic.TURNS, "revised");

    private final Figurine mira = hero("Mira");
    private final Figurine ogre = ogre("Ogre");
    private final Cue threeDarts = Cue.all(mira.d4(1), mira.d4(1), mira.d4(1));

    private static List<String> pools(Figurine caster) {
        return Slots.reserves(RuleBook.assemble(POOL).sheet(caster.statBlock())).stream()
                .map(it -> it.size() + "/" + it.level())
                .toList();
    }

    @Test
    @Rule("revised.casting.slot-pool")
    void classAndLevelGiveSlotsAndAHighestLevel() {
        Map.of(Progression.FULL, "36/5", Progression.HALF, "16/3", Progression.THIRD, "8/2", Progression.PACT, "10/5")
                .forEach((progression, pool) -> assertThat(pools(
                                casting(hero("Mira"), "any", progression, 9).score(Ability.INT, 10)))
                        .containsExactly(pool));
        assertThat(pools(wizard(hero("Mira"), 20).score(Ability.INT, 10))).containsExactly("89/9");
        assertThat(pools(casting(mira, "paladin", Progression.HALF, 1))).isEmpty();
    }

    @Test
    @Rule("revised.casting.slot-modifier")
    void theModifierIsAddedOnceToEachPoolAndLeavesAtLeastOne() {
        assertThat(pools(wizard(hero("Mira"), 5))).containsExactly("19/3");
        assertThat(pools(wizard(hero("Mira"), 1).score(Ability.INT, 4))).containsExactly("1/1");
        casting(casting(wizard(mira, 3), "paladin", Progression.HALF, 4), "warlock", Progression.PACT, 1);
        assertThat(pools(mira)).containsExactly("4/1", "19/3");
    }

    @Test
    @Rule({"revised.casting.slot-cost", "revised.casting.upcast-cost", "revised.casting.upcast-dice"})
    void aSpellTakesItsLevelAndTheDiceOfAHigherOneAreNotRolled() {
        wizard(mira, 9, "fireball");
        var scene =
                fightUnder(POOL, mira, ogre).when(casts(mira, "fireball", "level-3"), ogre.d20(1), mira.d6(all(8, 1)));
        assertThat(slotsLeft(scene.the(mira))).containsExactly(39 - 3);

        scene.when(
                mira.endsTurn(), ogre.endsTurn(), casts(mira, "fireball", "level-5"), ogre.d20(1), mira.d6(all(8, 1)));
        scene.then(ogre).hasLost(8 + 8 + 12);
        assertThat(slotsLeft(scene.the(mira))).containsExactly(39 - 3 - 5);
    }

    @Test
    @Rule({"revised.casting.hit-dice", "revised.casting.backlash"})
    void hitDicePayWhatSlotsCannotAndAFailedCheckHurtsWhateverTheCasterResists() {
        wizard(mira, 5, "fireball")
                .trait(DamageTrait.Kind.IMMUNITY, DamageType.PSYCHIC)
                .with(draft -> draft.nature = Nature.ofCharacter(5));
        var scene = fightUnder(POOL, mira, ogre);
        Slots.set(scene.the(mira), Slots.reserves(scene.the(mira).sheet()).get(0), 1);
        var fireball = Cue.all(casts(mira, "fireball", "level-3"), ogre.d20(1), mira.d6(all(8, 1)));

        scene.when(fireball, mira.d20(12)).then(mira).hasLost(3);
        scene.then(ogre).hasLost(8);
        assertThat(HitDice.countLeft(scene.the(mira))).isEqualTo(3);
        scene.when(mira.endsTurn(), ogre.endsTurn(), fireball, mira.d20(13))
                .then(mira)
                .hasLost(3);
    }

    @Test
    @Rule({"revised.casting.exhaustion", "revised.casting.exhausted-check"})
    void thenExhaustionPaysAndGivesTheCheckDisadvantage() {
        wizard(mira, 1, "magic-missile");
        var scene = fightUnder(POOL, mira, ogre);
        emptySlots(scene.the(mira));
        scene.when(casts(mira, "magic-missile", "level-1"), threeDarts, mira.d20(20, 10));
        assertThat(scene.the(mira).health().exhaustion()).isEqualTo(1);
        assertThat(scene.log()).contains("Mira fails: 15 against DC 16.");
        scene.then(mira).hasLost(1);
    }

    @Test
    @Rule("revised.casting.exhaustion")
    void aCastingThatWouldKillMustBeConfirmedAndStillWorks() {
        wizard(mira, 5, "fireball");
        var scene = fightUnder(POOL, mira, hero("Tam"), ogre).byHand(dm -> dm.setExhaustion(dm.combatant("mira"), 4));
        emptySlots(scene.the(mira));
        scene.when(casts(mira, "fireball", "level-3", "no")).then(mira).is(Life.UP);

        scene.when(casts(mira, "fireball", "level-3", "yes", "ogre", "done"), ogre.d20(1), mira.d6(all(8, 1)));
        scene.then(mira).is(Life.DEAD);
        scene.then(ogre).hasLost(8);
    }

    @Test
    @Rule({"revised.casting.concentration-check", "revised.casting.concentration-dc"})
    void concentrationIsACheckWithTheSpellAttackAgainstFifteenPlusTheLevelCast() {
        wizard(mira, 5, "hold-person");
        var scene = fightUnder(CHECKS, mira, ogre).when(casts(mira, "hold-person", "level-3"), ogre.d20(1));
        Consumer<Referee> hurt = dm -> dm.damage(scene.the(mira), List.of(Damage.parse("1 fire")), Potency.MUNDANE);
        scene.byHand(hurt, mira.d20(13)).then(ogre).is(Condition.PARALYZED);
        scene.byHand(hurt, mira.d20(12)).then(ogre).isNot(Condition.PARALYZED);
        assertThat(scene.log()).contains("Mira fails: 17 against DC 18.");
    }

    /** Mira has cast it, a turn late, by the end of round 1. The ogre is beside her and goes first. */
    private Scene amongGuardians() {
        wizard(mira.at(0, 0), 5, "spirit-guardians");
        return fightUnder(CYCLES, ogre.at(3, 0), mira)
                .when(mira.declares("action"), ogre.declares("nothing"), casts(mira, "spirit-guardians"))
                .when(mira.picks("option-0"), mira.declares("nothing"));
    }

    @Test
    @Rule("revised.casting.area-timing")
    void anAreaWaitsForTheEndOfTheFirstTurnAndCanBeLeftBeforeThat() {
        var round = Cue.all(mira.declares("nothing"), ogre.declares("move"));
        amongGuardians()
                .when(round, ogre.movesTo(5, 0), ogre.endsTurn(), ogre.declares("nothing"))
                .then(ogre)
                .isUnhurt();
    }

    @Test
    @Rule({"revised.casting.area-timing", "revised.casting.once-per-round"})
    void oneCastingAffectsACreatureOnceInARound() {
        amongGuardians()
                .when(mira.declares("nothing"), ogre.declares("action"), ogre.picks("dodge"))
                .when(ogre.declares("move"), ogre.d20(1), mira.d8(1, 1, 1))
                .when(ogre.movesTo(4, 0), ogre.movesTo(3, 0), ogre.endsTurn())
                .then(ogre)
                .hasLost(3);
    }

    @Test
    @Rule({"revised.turn.cast-fast", "revised.turn.cast-medium"})
    void theLevelCastSetsTheDelayAndTheSlotIsSpentAtTheStart() {
        wizard(mira, 5, "burning-hands");
        var scene = fightUnder(CYCLES, mira, ogre)
                .when(ogre.declares("nothing"), mira.declares("action"), casts(mira, "burning-hands", "level-3"));
        assertThat(slotsLeft(scene.the(mira))).containsExactly(4, 3, 1);
        scene.then(ogre).isUnhurt();
        scene.when(ogre.d20(1), mira.d6(all(5, 1))).then(ogre).hasLost(5);
    }
}
