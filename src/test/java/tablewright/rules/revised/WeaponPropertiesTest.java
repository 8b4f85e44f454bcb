package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.GREATCLUB;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Rack.BATTLEAXE;
import static tablewright.rules.testing.Rack.POLEARM;
import static tablewright.rules.testing.Rack.SHORTBOW;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.WeaponTraining;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class WeaponPropertiesTest {
    static final RuleChoices RULES = STANDARD.with(Topic.WEAPON_PROPERTIES, "revised");

    private final Figurine mira = hero("Mira").strength(12).dexterity(18);
    private final Figurine orc = monster("Orc");

    static List<String> strikesOf(Figurine wielder, RuleChoices rules) {
        return RuleBook.assemble(rules).sheet(wielder.statBlock()).strikes().stream()
                .map(it -> it.name() + " " + it.toHit().signed() + " " + it.damageText())
                .toList();
    }

    static Strike firstStrike(Figurine wielder) {
        return RuleBook.assemble(RULES).sheet(wielder.statBlock()).strikes().get(0);
    }

    static List<String> columnsOf(Weapon weapon) {
        return new Columns(RuleBook.assemble(RULES).sheetRules())
                .of(weapon).stream().map(Column::text).toList();
    }

    @Test
    @Rule({"revised.weapon.light-bonus", "revised.weapon.light-dex", "revised.ability.no-dex-damage"})
    void aLightWeaponHitsWithDexterityPlusOneAndHurtsWithStrength() {
        assertThat(strikesOf(mira.wielding(DAGGER, DAGGER), RULES))
                .contains(
                        "Dagger +7 1d4+1 piercing",
                        "Dagger (thrown) +7 1d4+1 piercing",
                        "Dagger (off hand) +7 1d4 piercing");
        assertThat(strikesOf(hero("Brute").strength(18).dexterity(12).wielding(DAGGER), RULES))
                .contains("Dagger +7 1d4+4 piercing");
    }

    @Test
    void aCreaturesListedWeaponIsConvertedOnlyIfTheDmRulesSo() {
        var listed = monster("Goblin").strength(8).dexterity(14).wielding(SHORTSWORD);
        assertThat(firstStrike(listed).toHit().value()).isEqualTo(4);
        assertThat(firstStrike(listed).damageText()).isEqualTo("1d6+2 piercing");

        var goblin = RuleBook.assemble(RULES.withAlternative(WeaponProperties.CREATURES))
                .sheet(listed.statBlock())
                .strikes()
                .get(0);

        assertThat(goblin.toHit().explanation()).isEqualTo("2 DEX + 2 proficiency + 1 light");
        assertThat(goblin.damageText()).isEqualTo("1d6-1 piercing");
        assertThat(goblin.changes().damage().explanation()).isEqualTo("-3 for STR in place of DEX");
    }

    @Test
    @Rule("revised.ability.melee-strength")
    void otherMeleeAndThrownWeaponsUseStrength() {
        assertThat(strikesOf(mira.wielding(JAVELIN), RULES))
                .containsExactly("Javelin +3 1d6+1 piercing", "Javelin (thrown) +3 1d6+1 piercing");
    }

    @Test
    @Rule({"revised.weapon.finesse-removed", "revised.weapon.two-handed-removed"})
    void lightAndHeavyReplaceFinesseAndTwoHanded() {
        assertThat(columnsOf(RAPIER)).contains("light");
        assertThat(columnsOf(GREATCLUB)).contains("heavy");
        assertThat(columnsOf(SHORTBOW)).contains("ammunition");
        assertThat(strikesOf(mira.wielding(RAPIER, MACE), RULES))
                .contains("Rapier +7 1d8+1 piercing", "Mace (off hand) +3 1d6 bludgeoning");
        assertThat(firstStrike(hero("Brute").wielding(GREATCLUB)).hands()).isEqualTo(2);
    }

    @Test
    @Rule("revised.weapon.heavy-small")
    void aSmallCreatureHasDisadvantageWithAHeavyWeapon() {
        mira.size(Size.SMALL).wielding(GREATCLUB);

        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .then(orc)
                .isUnhurt();
        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(19), mira.d8(4))
                .then(orc)
                .hasLost(5);
    }

    @Test
    @Rule("revised.weapon.light-draw")
    void onlyALightWeaponIsDrawnWithoutTheObjectInteraction() {
        mira.wielding(GREATCLUB, MACE, JAVELIN, DAGGER).attacksPerAction(2);
        var scene = fightUnder(RULES, mira, orc);

        assertThat(scene.askedAfter(mira.picks("Mace"), mira.attackRoll(2)).labels())
                .contains("Mace", "Dagger", "Dagger (off hand)")
                .doesNotContain("Javelin", "Greatclub", "Change weapons");
        assertThat(scene.askedAfter(mira.picks("Dagger"), mira.attackRoll(1)).labels())
                .contains("Javelin", "Greatclub", "Change weapons");
    }

    @Test
    @Rule("revised.weapon.versatile-choice")
    void twoHandsGiveTheLargerDieOrOneMoreToHit() {
        assertThat(strikesOf(mira.wielding(LONGSWORD), RULES))
                .containsExactly(
                        "Longsword +3 1d8+1 slashing",
                        "Longsword (two hands) +3 1d10+1 slashing",
                        "Longsword (two hands, +1 to hit) +4 1d8+1 slashing");
    }

    @Test
    @Rule("revised.weapon.versatile-small")
    void aSmallCreatureNeedsBothHandsForAVersatileWeapon() {
        mira.size(Size.SMALL).wielding(SPEAR);

        fightUnder(RULES, mira, orc)
                .when(mira.picks("Spear"), mira.attackRoll(19, 2))
                .then(orc)
                .isUnhurt();
        fightUnder(RULES, mira, orc)
                .when(mira.picks("Spear (two hands)"), mira.attackRoll(19), mira.d8(4))
                .then(orc)
                .hasLost(5);
    }

    @Test
    @Rule("revised.weapon.martial-damage-types")
    void theTypeIsChosenWhereItMattersAndCleavingCountsAsSlashing() {
        var hits = Cue.all(mira.attackRoll(15), mira.d8(7), mira.d8(1));
        assertThat(columnsOf(BATTLEAXE)).contains("1d8 cleaving or bludgeoning");
        assertThat(fightUnder(RULES, mira.wielding(BATTLEAXE), orc)
                        .when(mira.attacks(), hits)
                        .log())
                .anyMatch(it -> it.endsWith("= 8 cleaving"));

        orc.trait(DamageTrait.Kind.RESISTANCE, DamageType.SLASHING);
        assertThat(fightUnder(RULES, mira, orc).offeredAfter(mira.attacks()))
                .containsExactly("bludgeoning", "cleaving");
        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.picks("cleaving"), hits)
                .then(orc)
                .hasLost(4);
        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.picks("bludgeoning"), hits)
                .then(orc)
                .hasLost(8);
    }

    @Test
    @Rule("revised.special.polearm")
    void aPolearmHasTheTwoTypesThatItWasBoughtWith() {
        var types = List.of(DamageType.CLEAVING, DamageType.BLUDGEONING);
        mira.wielding(Gear.made(new Weapon.Make(Weapon.Metal.PLAIN, 0, types), POLEARM));
        orc.trait(DamageTrait.Kind.VULNERABILITY, DamageType.BLUDGEONING);

        assertThat(strikesOf(mira, RULES)).containsExactly("Polearm +3 1d10+1 cleaving");
        assertThat(fightUnder(RULES, mira, orc).offeredAfter(mira.attacks()))
                .containsExactly("bludgeoning", "cleaving");
    }

    @Test
    @Rule("revised.weapon.individual-proficiency")
    void weaponsAreLearnedOneByOne() {
        var oneByOne = STANDARD.with(Topic.WEAPON_PROFICIENCY, "revised");
        mira.wielding(MACE, GREATSWORD, GLAIVE);
        assertThat(strikesOf(mira, oneByOne)).allMatch(it -> it.contains(" +3 "));

        mira.with(draft -> draft.picks = Map.of(WeaponTraining.KEY, "simple,glaive"));
        assertThat(strikesOf(mira, oneByOne))
                .containsExactly(
                        "Mace +1 1d6+1 bludgeoning", "Greatsword +1 2d6+1 slashing", "Glaive +3 1d10+1 slashing");
        assertThat(strikesOf(mira, STANDARD))
                .containsExactly(
                        "Mace +3 1d6+1 bludgeoning", "Greatsword +1 2d6+1 slashing", "Glaive +3 1d10+1 slashing");
    }

    @Test
    @Rule("revised.armour.magic-shield-attack")
    void aMagicShieldsBashIsMagicalAndNoBetter() {
        orc.trait(DamageTrait.Kind.IMMUNITY, DamageType.BLUDGEONING, DamageTrait.Against.NONMAGICAL);
        mira.wielding(MACE).carrying(BUCKLER).shieldMagic(2);

        assertThat(strikesOf(mira, RULES)).contains("Buckler bash +1 1d4 bludgeoning");
        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.attackRoll(2), mira.picks("Buckler bash"), mira.attackRoll(9), mira.d4(3))
                .then(orc)
                .hasLost(3);
    }

    @Test
    @Rule("revised.armour.magic")
    void magicArmorAddsToArmorClassAndReduction() {
        var sheet = RuleBook.assemble(STANDARD.with(Topic.ARMOR, "revised"))
                .sheet(hero("Knight").wearing(PLATE).armorMagic(2).statBlock());

        assertThat(sheet.toBeat().value()).isEqualTo(20);
        assertThat(sheet.damageReduction().value()).isEqualTo(10);
    }
}
