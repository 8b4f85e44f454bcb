package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.revised.WeaponPropertiesTest.RULES;
import static tablewright.rules.revised.WeaponPropertiesTest.columnsOf;
import static tablewright.rules.revised.WeaponPropertiesTest.firstStrike;
import static tablewright.rules.revised.WeaponPropertiesTest.strikesOf;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LIGHT_CROSSBOW;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Rack.BLOWGUN;
import static tablewright.rules.testing.Rack.HAND_CROSSBOW;
import static tablewright.rules.testing.Rack.HEAVY_CROSSBOW;
import static tablewright.rules.testing.Rack.SHORTBOW;
import static tablewright.rules.testing.Rack.SLING;
import static tablewright.rules.testing.Scene.fightOn;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.bots.BotTable;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.supplies.Ammunition;
import tablewright.rules.supplies.Missile;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class ShootingTest {
    private final Figurine mira = hero("Mira").strength(16).dexterity(14);
    private final Figurine orc = monster("Orc");
    private final Cue misses = Cue.all(mira.attacks(), mira.attackRoll(2));
    private final Cue nextRound = Cue.all(mira.endsTurn(), orc.endsTurn());

    @Test
    @Rule({
        "revised.bow.shortbow",
        "revised.bow.longbow",
        "revised.bow.hand-crossbow",
        "revised.bow.light-crossbow",
        "revised.bow.heavy-crossbow"
    })
    void bowsAndCrossbowsHaveTheDocumentsDiceAndRanges() {
        assertThat(Stream.of(SHORTBOW, LONGBOW, HAND_CROSSBOW, LIGHT_CROSSBOW, HEAVY_CROSSBOW)
                        .map(weapon -> firstStrike(hero("Archer").wielding(weapon)))
                        .map(it -> it.damage().get(0).dice() + " " + it.attack().range()))
                .containsExactly(
                        "1d6 80/320 ft.", "1d8 150/600 ft.", "1d4 30/120 ft.", "1d8 80/320 ft.", "1d12 100/400 ft.");
        assertThat(columnsOf(HEAVY_CROSSBOW)).contains("1d12 piercing", "1 in 4 rounds");
    }

    @Test
    @Rule({"revised.ability.ranged-strength", "revised.ability.ranged-dexterity"})
    void aShotHitsWithDexterityAndAddsHalfOfStrengthUnlessItIsLoaded() {
        assertThat(strikesOf(mira.wielding(SHORTBOW, LIGHT_CROSSBOW), RULES))
                .containsExactly("Shortbow +4 1d6+1 piercing", "Crossbow, light +4 1d8 piercing");
        assertThat(strikesOf(mira.strength(8), RULES))
                .containsExactly("Shortbow +4 1d6-1 piercing", "Crossbow, light +4 1d8 piercing");
    }

    @ParameterizedTest
    @CsvSource({"0, 1d8+2", "3, 1d8+3", "4, 1d8+4", "5, 1d8+4"})
    @Rule("revised.special.longbow-pull")
    void aModifiedLongbowAddsStrengthUpToItsPull(int pull, String dice) {
        mira.strength(18).wielding(Gear.made(new Weapon.Make(Weapon.Metal.PLAIN, pull, List.of()), LONGBOW));

        assertThat(firstStrike(mira).damageText()).isEqualTo(dice + " piercing");
    }

    @Test
    @Rule("revised.weapon.ammunition-hands")
    void onlyTheHandCrossbowShootsWithOneHand() {
        assertThat(Stream.of(SLING, BLOWGUN, SHORTBOW, HAND_CROSSBOW)
                        .map(it -> firstStrike(hero("Archer").wielding(it)).hands()))
                .containsExactly(2, 2, 2, 1);
    }

    @Test
    @Rule("revised.bow.bow-rate")
    void aShortbowShootsTwiceARoundAndALongbowOnce() {
        var scene = fightUnder(RULES, mira.wielding(SHORTBOW, LONGBOW).attacksPerAction(3), orc);

        assertThat(scene.when(misses, misses).askedAfter().labels())
                .contains("Longbow")
                .doesNotContain("Shortbow");
        scene.when(nextRound, misses, nextRound, mira.picks("Longbow"), mira.attackRoll(2));
        assertThat(scene.askedAfter().labels()).doesNotContain("Longbow");
        assertThat(scene.askedAfter(nextRound).labels()).contains("Longbow");
    }

    @ParameterizedTest
    @CsvSource({"hand, 1", "light, 1", "heavy, 3"})
    @Rule({"revised.bow.crossbow-rate", "revised.bow.crossbow-loading"})
    void aCrossbowIsLoadedOverRounds(String kind, int actions) {
        mira.wielding(Map.of("hand", HAND_CROSSBOW, "light", LIGHT_CROSSBOW, "heavy", HEAVY_CROSSBOW)
                .get(kind));
        var scene = fightUnder(RULES, mira, orc).when(misses, nextRound);

        for (int i = 0; i < actions; i++) {
            assertThat(scene.offeredAfter()).doesNotContain("attack-0");
            scene.when(mira.picks("Load the " + kind + " crossbow"), nextRound);
        }
        assertThat(scene.when(misses).fight().clock().round()).isEqualTo(actions + 2);
    }

    @Test
    @Rule("revised.bow.crossbow-bonus")
    void aCrossbowHasOneMoreToHitInNormalRange() {
        mira.wielding(LIGHT_CROSSBOW).at(0, 0);

        fightOn(BattleMap.empty(20, 4), RULES, mira, orc.at(16, 0))
                .when(mira.attacks(), mira.attackRoll(5), mira.d8(3))
                .then(orc)
                .hasLost(3);
        fightOn(BattleMap.empty(20, 4), RULES, mira, orc.at(17, 0))
                .when(mira.attacks(), mira.attackRoll(5, 5))
                .then(orc)
                .isUnhurt();
    }

    @Test
    @Rule("revised.weapon.loading-hand")
    void loadingTakesAFreeHand() {
        mira.wielding(HAND_CROSSBOW);

        assertThat(fightUnder(RULES, mira, orc).askedAfter(misses, nextRound).labels())
                .contains("Load the hand crossbow");
        assertThat(fightUnder(RULES, mira.carrying(SHIELD), orc)
                        .askedAfter(misses, nextRound)
                        .labels())
                .doesNotContain("Load the hand crossbow");
    }

    @Test
    @Rule("revised.feat.crossbow-expert-loading")
    void anExpertLoadsBetweenAttacksButNotAHeavyCrossbow() {
        mira.wielding(LIGHT_CROSSBOW, HEAVY_CROSSBOW)
                .attacksPerAction(3)
                .with(it -> it.talents = it.talents.with("crossbow-expert"));
        var scene = fightUnder(RULES, mira, orc)
                .when(misses, mira.picks("load-crossbow-light-interaction"), misses)
                .when(mira.picks("load-crossbow-light-bonus-action"), misses, nextRound);

        assertThat(scene.offeredAfter(mira.picks("Crossbow, heavy"), mira.attackRoll(2), nextRound))
                .filteredOn(it -> it.contains("heavy"))
                .containsExactly("load-crossbow-heavy-action");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5e", "revised"})
    void aBotWithOnlyAHeavyCrossbowShootsEveryFourthRound(String turns) {
        var fight = fightUnder(RULES.with(Topic.TURNS, turns), mira.hitPoints(500), orc.wielding(HEAVY_CROSSBOW))
                .fight();
        var bots = new BotTable(new SplittableRandom(1));
        var shots = new ArrayList<Integer>();
        while (fight.clock().round() < 10) {
            var effects = fight.combatants().get(1).effects();
            boolean loaded = !effects.has(Unloaded.class);
            fight.step(bots);
            if (loaded && effects.has(Unloaded.class)) {
                shots.add(fight.clock().round());
            }
        }
        assertThat(shots).containsExactly(1, 5, 9);
    }

    @Test
    @Rule("revised.special.blowgun")
    void aPoisonedNeedleLeavesItsEffectToTheDmAndAPelletCarriesNone() {
        var scene = fightUnder(RULES, mira.wielding(BLOWGUN), orc)
                .given(mira, Ammunition.of("1", Missile.plain("blowgun-needle", "Needle", List.of("blowgun")), 5))
                .given(mira, Ammunition.of("2", Missile.plain("blowgun-pellet", "Pellet", List.of("blowgun")), 5))
                .when(mira.picks("Poison a needle"), nextRound, mira.picks("Blowgun with Pellet"), mira.attackRoll(15));
        String ruling = "Apply the poison to Orc: its save, damage or condition.";

        assertThat(scene.log()).anyMatch(it -> it.endsWith("1 bludgeoning")).doesNotContain(ruling);
        scene.when(nextRound, mira.attacks(), mira.attackRoll(15)).then(orc).hasLost(2);
        assertThat(scene.log()).contains(ruling);
        assertThat(scene.playersLog()).doesNotContain(ruling);
    }

    @ParameterizedTest
    @CsvSource({"4, 3", "2, 1", "1, 1"})
    void aStoneDealsOneLessThanABulletAndAtLeastOne(int face, int damage) {
        fightUnder(RULES, mira.strength(10).wielding(SLING), orc)
                .given(mira, Ammunition.of("1", Missile.plain("sling-stone", "Stone", List.of("sling")), 5))
                .when(mira.attacks(), mira.attackRoll(15), mira.d4(face))
                .then(orc)
                .hasLost(damage);
    }
}
