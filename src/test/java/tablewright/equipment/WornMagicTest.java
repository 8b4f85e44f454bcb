package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.Stack;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.items.MagicItems;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

@QuarkusTest
class WornMagicTest {
    @Inject
    BuiltInItems builtIn;

    private final Figurine orc = Figurine.monster("Orc").attack("Axe", 0, Attacks.slashing("1d12"));
    private Hoard hoard;

    @BeforeEach
    void openTheHoard() {
        hoard = Hoard.of(builtIn);
    }

    private Figurine mira(String... items) {
        return hoard.give(Figurine.hero("Mira").with(draft -> draft.nature = Nature.ofCharacter(5)), items);
    }

    private static Consumer<Referee> hurt(Figurine target, String damage) {
        return dm -> dm.damage(dm.combatant(target.id()), List.of(Damage.parse(damage)), Potency.MUNDANE);
    }

    @Test
    void bonusesOfDifferentItemsAddUpAndTwoCopiesDoNot() {
        var block = mira(
                        "plate-armor.armor-2",
                        "shield.shield-1",
                        "ring-of-protection",
                        "ring-of-protection",
                        "cloak-of-protection",
                        "bracers-of-defense")
                .statBlock();

        assertThat(block.protection().armorClass()).isEqualTo(18 + 2 + 2 + 1 + 1 + 1);
        assertThat(block.protection())
                .extracting(Protection::armorMagic, Protection::shieldMagic, Protection::otherBonus)
                .containsExactly(2, 1, 2);
        assertThat(block.save(Ability.WIS)).isEqualTo(2);
        assertThat(mira("bracers-of-defense").statBlock().protection().armorClass())
                .isEqualTo(12);
        assertThat(mira("robe-of-the-archmagi", "ioun-stone-of-agility")
                        .statBlock()
                        .protection()
                        .armorClass())
                .isEqualTo(16);
    }

    @Test
    void aSetScoreMovesWhatCountsIt() {
        var block = mira("mace", "gauntlets-of-ogre-power", "amulet-of-health", "ioun-stone-of-strength")
                .statBlock();

        assertThat(block.abilities().strength()).isEqualTo(19);
        assertThat(block.attacks().get(0).toHit()).isEqualTo(2 + 4);
        assertThat(block.hitPoints()).isEqualTo(30 + 5 * 4);
        assertThat(hoard.give(Figurine.hero("Tom").strength(20), "gauntlets-of-ogre-power")
                        .statBlock()
                        .abilities()
                        .strength())
                .isEqualTo(20);
    }

    @Test
    void itemsGiveSpeedsResistanceAndSkills() {
        var mira = mira("winged-boots", "ring-of-resistance-fire", "stone-of-good-luck-luckstone");

        assertThat(mira.statBlock().nature().speed(Nature.Gait.FLY)).isEqualTo(30);
        assertThat(mira.statBlock().skill(Skill.ARCANA)).isEqualTo(1);
        fightUnder(STANDARD, mira, orc).byHand(hurt(mira, "9 fire")).then(mira).hasLost(4);
    }

    @Test
    void bootsOfSpeedDoubleTheWearersSpeed() {
        var mira = mira("boots-of-speed");

        fightUnder(STANDARD, mira, orc)
                .when(mira.picks("Click the heels (Boots of Speed)"))
                .then(mira)
                .hasFeetLeft(60);
    }

    @Test
    void aRodOfAlertnessGivesAdvantageOnInitiative() {
        var mira = mira("rod-of-alertness");

        var scene = Scene.beforeInitiative(STANDARD, mira, orc).when(mira.d20(3, 17), orc.d20(10));

        assertThat(scene.the(mira).initiative()).isEqualTo(17);
    }

    @Test
    void adamantineMakesACriticalHitAnOrdinaryOne() {
        var mira = mira("plate-armor.adamantine-armor");

        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(20), orc.d12(7))
                .then(mira)
                .hasLost(7);
        fightUnder(STANDARD.with(Topic.CRITICALS, "revised"), orc, mira)
                .when(orc.attacks(), orc.attackRoll(19), orc.d12(12))
                .then(mira)
                .hasLost(12);
    }

    @Test
    void mithralNeedsNoStrengthAndMakesNoNoise() {
        var armor = hoard.shelf().get("plate-armor.mithral-armor").armor();

        assertThat(armor)
                .extracting(Armor::plainStrength, Armor::strength, Armor::noisy)
                .containsExactly(0, 0, false);
    }

    @Test
    @Rule("speed.armour.magic")
    void magicArmorRaisesItsReductionAndCanExtendItToOtherDamage() {
        var enchanted = mira("chain-shirt.armor-1");
        var warded = mira("chain-shirt.warded-armor");

        fightUnder(SPEED, enchanted, orc)
                .byHand(hurt(enchanted, "10 slashing"))
                .byHand(hurt(enchanted, "10 fire"))
                .then(enchanted)
                .hasLost(10 - (3 + 1) + 10);
        fightUnder(SPEED, warded, orc)
                .byHand(hurt(warded, "10 fire"))
                .byHand(hurt(warded, "10 psychic"))
                .then(warded)
                .hasLost(10 - (3 + 1) + 10);
        fightUnder(STANDARD, warded, orc)
                .byHand(hurt(warded, "10 fire"))
                .then(warded)
                .hasLost(10);
    }

    @Test
    void displacementFailsOnceItsWearerIsHurt() {
        var mira = mira("cloak-of-displacement");
        var twice = orc.attacksPerAction(2);

        fightUnder(STANDARD, twice, mira)
                .when(orc.attacks(), orc.attackRoll(15, 12), orc.d12(3))
                .when(orc.attacks(), orc.attackRoll(15), orc.d12(3))
                .then(mira)
                .hasLost(6);
    }

    @Test
    void aRingOfEvasionSavesOnlyFromDexteritySaves() {
        var mira = mira("ring-of-evasion");
        var blast = Attacks.fireball(15, "10");

        fightUnder(STANDARD, orc, mira)
                .forcing(orc, blast, mira)
                .when(mira.d20(2), mira.picks("yes"))
                .then(mira)
                .hasLost(5)
                .hasEffects("Ring of Evasion: 2 of 3 left");
        fightUnder(STANDARD, orc, mira)
                .forcing(orc, blast.savedWith(Ability.CON), mira)
                .when(mira.d20(2))
                .then(mira)
                .hasLost(10);
    }

    @Test
    void aPotionIsGivenToTheDyingAndIsGoneUntilUndone() {
        var mira = mira("potion-of-healing-common");
        var tom = Figurine.hero("Tom");
        var scene = fightUnder(STANDARD, mira, orc, tom).byHand(hurt(tom, "30 fire"));
        var before = scene.fight().save();

        scene.when(mira.picks("Potion of Healing"), mira.picks(tom), mira.d4(1, 3))
                .then(tom)
                .hasHitPoints(6)
                .is(Life.UP);

        assertThat(spent(scene, mira)).containsExactly(Map.entry("0", 1));
        assertThat(scene.askedAfter(mira.endsTurn(), orc.endsTurn(), tom.endsTurn())
                        .labels())
                .doesNotContain("Potion of Healing");
        scene.fight().restore(before);
        assertThat(spent(scene, mira)).isEmpty();
    }

    private static Map<String, Integer> spent(Scene scene, Figurine bearer) {
        return MagicItems.spent(bearer.statBlock(), scene.the(bearer).effects().ofType(Effect.class));
    }

    @Test
    void aPeriaptOfWoundClosureSparesItsWearerTheDeathSave() {
        var mira = mira("periapt-of-wound-closure");
        var tom = Figurine.hero("Tom");

        fightUnder(STANDARD, orc, mira, tom)
                .byHand(hurt(mira, "30 fire"))
                .when(orc.endsTurn(), tom.endsTurn())
                .then(mira)
                .is(Life.STABLE);
    }

    @Test
    void aPotionOfGiantStrengthRaisesAttacks() {
        var mira = mira("mace", "potion-of-giant-strength-hill");

        fightUnder(STANDARD, mira, orc)
                .when(mira.picks("Potion of Hill Giant Strength"), mira.endsTurn(), orc.endsTurn())
                .when(mira.attacks(), mira.attackRoll(3), mira.d6(2))
                .then(orc)
                .hasLost(2 + 5);
    }

    @Test
    void aWandCastsHigherForMoreCharges() {
        var mira = mira("wand-of-magic-missiles");

        var scene = fightUnder(STANDARD, mira, orc)
                .when(
                        mira.picks("Magic Missile (Wand of Magic Missiles)"),
                        mira.picks("level-3"),
                        mira.d4(1),
                        mira.d4(1),
                        mira.d4(2),
                        mira.d4(2),
                        mira.d4(3));

        scene.then(orc).hasLost(9 + 5);
        assertThat(spent(scene, mira)).containsExactly(Map.entry("0", 3));
    }

    @Test
    void aStaffCastsAtItsUsersDifficultyForItsCharges() {
        var mira = hoard.give(Figurine.hero("Mira").score(Ability.INT, 18), "staff-of-fire");
        var flames = mira.picks("Burning Hands (Staff of Fire)");

        fightUnder(STANDARD, mira, orc)
                .when(flames, orc.d20(13), mira.d6(2, 2, 2))
                .then(orc)
                .hasLost(6);
        fightUnder(STANDARD, mira, orc)
                .when(flames, orc.d20(14), mira.d6(2, 2, 2))
                .then(orc)
                .hasLost(3);
        fightUnder(STANDARD, mira, orc)
                .when(mira.picks("Fireball (Staff of Fire)"), orc.d20(14), mira.d6(1, 1, 1, 1, 1, 1, 1, 1))
                .then(mira)
                .hasEffects("Staff of Fire: 7 of 10 left");
    }

    @Test
    void dawnBringsChargesBackUpToTheMost() {
        var wand = hoard.powers("wand-of-fireballs");

        assertThat(wand.regains()).isEqualTo(Dice.parse("1d6+1"));
        assertThat(wand.afterDawn(1, dice -> 4)).isEqualTo(5);
        assertThat(wand.afterDawn(6, dice -> 4)).isEqualTo(7);
        assertThat(hoard.powers("ring-of-three-wishes").afterDawn(1, dice -> 4)).isEqualTo(1);
        assertThat(hoard.powers("potion-of-healing-supreme").healing()).contains(Dice.parse("10d4+20"));
    }

    @Test
    void onlyWhatIsWornAndAttunedWorks() {
        var ring = hoard.shelf().get("ring-of-protection");
        var wand = hoard.shelf().get("wand-of-magic-missiles");
        var stacks = List.of(
                stack(1, ring, Stack.Position.WORN, true),
                stack(2, ring, Stack.Position.WORN, false),
                stack(3, ring, Stack.Position.CARRIED, true),
                stack(4, wand, Stack.Position.CARRIED, false));

        assertThat(MagicGear.of(stacks, stack -> ""))
                .extracting(it -> it.id() + " " + it.inUse())
                .containsExactly("1 true", "4 false");
    }

    private static Stack stack(long id, Item item, Stack.Position position, boolean attuned) {
        return new Stack(
                id,
                null,
                item,
                1,
                position,
                attuned,
                0,
                0,
                BigDecimal.ZERO,
                new Stack.Truth(item, Goods.of(item.key())));
    }
}
