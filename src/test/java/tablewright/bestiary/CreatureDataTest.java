package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tablewright.rules.content.DamageType.FIRE;
import static tablewright.rules.content.DamageType.PIERCING;
import static tablewright.rules.content.DamageType.SLASHING;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Range;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.dice.Dice;
import tablewright.rules.spellcasting.SlotTable;
import tablewright.testing.Group;

@QuarkusTest
class CreatureDataTest {

    @Inject
    Bestiary bestiary;

    @Inject
    Catalog catalog;

    @Test
    void hasEverySrdCreature() {
        // The SRD's 334 records have three for the vampire and for each of five lycanthropes.
        // Animate Objects adds five, and Tiny Hut one.
        assertThat(all()).hasSize(334 - 6 * 2 + 5 + 1);
    }

    @Test
    void hitPointsAreTheAverageOfHitDiceThatAddConstitution() {
        assertThat(all()).allSatisfy(creature -> {
            var dice = creature.hitDice();
            assertThat(creature.statBlock().hitPoints()).as(creature.key()).isEqualTo(Math.max(1, (int) dice.mean()));
            assertThat(dice.bonus())
                    .as(creature.key())
                    .isEqualTo(
                            dice.terms().get(0).count() * creature.statBlock().modifier(Ability.CON));
        });
    }

    @Test
    void everyArmorClassIsExplainedByItsSources() {
        assertThat(all()).allSatisfy(creature -> {
            var protection = creature.statBlock().protection();
            var armor = protection.armor();
            int dexterity = creature.statBlock().modifier(Ability.DEX);
            int body = armor == null
                    ? protection.naturalArmorClass(creature.statBlock().abilities()) + dexterity
                    : armor.baseArmorClass() + armor.dexterityBonus(dexterity);
            assertThat(protection.armorClass()).as(creature.key()).isEqualTo(body + protection.shieldBonus());
        });
    }

    @Test
    void anAttackWithoutDamageDoesSomethingElse() {
        assertThat(all())
                .allSatisfy(creature -> assertThat(creature.statBlock().features())
                        .extracting(Feature::name)
                        .containsAll(creature.statBlock().attacks().stream()
                                .filter(attack -> attack.damage().isEmpty())
                                .map(Attack::name)
                                .toList()));
    }

    @Test
    void oneChallengeIsWorthOneAmountOfExperience() {
        var xpByChallenge = all().stream()
                .filter(it -> !it.challenge().equals("0"))
                .collect(Collectors.groupingBy(
                        Creature::challenge, Collectors.mapping(Creature::xp, Collectors.toSet())));
        assertThat(xpByChallenge)
                .allSatisfy((challenge, xp) -> assertThat(xp).as(challenge).hasSize(1));
        assertThat(xpByChallenge).containsAllEntriesOf(Map.of("1/4", Set.of(50), "1/2", Set.of(100), "1", Set.of(200)));
    }

    @Test
    void theGoblin() {
        var scimitar = catalog.weapon("scimitar").orElseThrow();
        var shortbow = catalog.weapon("shortbow").orElseThrow();
        var leather = catalog.armor("leather-armor").orElseThrow();
        var shield = catalog.shield("shield").orElseThrow();
        assertThat(statBlock("goblin").changed(draft -> {
                    draft.nature = Nature.UNKNOWN;
                    draft.features = List.of();
                }))
                .isEqualTo(new StatBlock(
                        "Goblin",
                        false,
                        Size.SMALL,
                        new Abilities(8, 14, 10, 10, 8, 8),
                        2,
                        7,
                        30,
                        new Protection(15, leather, List.of(shield), false, 0, 0, 0),
                        Map.of(),
                        Map.of(Skill.STEALTH, 6),
                        0,
                        List.of(
                                new Attack(
                                        "Scimitar",
                                        4,
                                        Ability.DEX,
                                        5,
                                        null,
                                        List.of(Damage.of("1d6+2", SLASHING)),
                                        null,
                                        null,
                                        scimitar,
                                        Potency.MUNDANE,
                                        ""),
                                new Attack(
                                        "Shortbow",
                                        4,
                                        Ability.DEX,
                                        0,
                                        new Range(80, 320),
                                        List.of(Damage.of("1d6+2", PIERCING)),
                                        null,
                                        null,
                                        shortbow,
                                        Potency.MUNDANE,
                                        "")),
                        List.of(),
                        List.of(),
                        Set.of(),
                        false));
        assertThat(creature("goblin").profile().armor()).isEqualTo("leather armor, shield");
        assertThat(statBlock("goblin").nature())
                .isEqualTo(new Nature("humanoid", 0.25, 0, 2, Map.of(Nature.Gait.WALK, 30), false));
        assertThat(statBlock("goblin").features()).extracting(Feature::name).containsExactly("Nimble Escape");
    }

    @Test
    void theAdultRedDragon() {
        var dragon = creature("adult-red-dragon");
        var block = dragon.statBlock();
        assertThat(block.protection()).isEqualTo(new Protection(19, null, List.of(), true, 0, 0, 0));
        assertThat(block.saves()).isEqualTo(Map.of(Ability.DEX, 6, Ability.CON, 13, Ability.WIS, 7, Ability.CHA, 11));
        assertThat(block.damageTraits())
                .containsExactly(new DamageTrait(DamageTrait.Kind.IMMUNITY, FIRE, DamageTrait.Against.ANYTHING));
        assertThat(block.sensesUnseen()).isTrue();
        assertThat(attack("adult-red-dragon", "Bite").damage())
                .containsExactly(Damage.of("2d10+8", PIERCING), Damage.of("2d6", FIRE));
        assertThat(dragon.profile().speeds()).isEqualTo("40 ft., climb 40 ft., fly 80 ft.");
        assertThat(dragon.uncomputed().all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            veteran         | Longsword, Longsword, Shortsword
            hydra           | Bite, Bite, Bite, Bite, Bite
            dragon-turtle   | Bite, Claw, Claw; Bite, Tail
            merrow          | Bite, Claws/Harpoon
            scout           | Shortsword, Shortsword; Longbow, Longbow
            mummy           | Dreadful Glare, Rotting Fist
            werewolf-human  | Spear, Spear
            werewolf-wolf   | ''
            wereboar-human  | Maul, Maul
            weretiger-tiger | ''
            """)
    void multiattack(String key, String expected) {
        assertThat(statBlock(key).routines().stream()
                        .map(routine -> routine.slots().stream()
                                .map(slot -> String.join("/", new TreeSet<>(slot)))
                                .collect(Collectors.joining(", ")))
                        .collect(Collectors.joining("; ")))
                .isEqualTo(expected);
    }

    @Test
    void aShapechangerIsOneCreatureThatCanStartInAnyForm() {
        assertThat(bestiary.search(Group.untouched(), "werewolf", 10))
                .extracting(Creature::key)
                .containsExactly("werewolf");
        var human = statBlock("werewolf-human");
        assertThat(human.attacks()).extracting(Attack::name).containsExactly("Spear");
        assertThat(human.protection().armorClass()).isEqualTo(11);
        assertThat(human.forms())
                .extracting(StatBlock::name, it -> it.protection().armorClass(), StatBlock::speed)
                .containsExactly(tuple("Werewolf, Hybrid Form", 12, 30), tuple("Werewolf, Wolf Form", 12, 40));
        assertThat(statBlock("vampire-bat").size()).isEqualTo(Size.TINY);
        assertThat(statBlock("vampire-mist").attacks()).isEmpty();
    }

    @Test
    void diceThatDependOnTheGripOrTheRange() {
        assertThat(attack("azer", "Warhammer").twoHandedDice()).isEqualTo(Dice.parse("1d10+3"));
        assertThat(attack("bugbear", "Javelin").rangedDice()).isEqualTo(Dice.parse("1d6+2"));
    }

    @Test
    void onlyAHeldWeaponIsFromTheCatalog() {
        assertThat(attack("horned-devil", "Fork").weapon())
                .isEqualTo(catalog.weapon("trident").orElseThrow());
        assertThat(attack("flying-sword", "Longsword").weapon()).isNull();
    }

    @Test
    void spellsAndMagicWeaponsAreMarked() {
        assertThat(attack("lich", "Paralyzing Touch").potency()).isEqualTo(Potency.SPELL);
        assertThat(attack("deva", "Mace").potency()).isEqualTo(Potency.MAGIC_WEAPON);
    }

    @Test
    void castersHaveTheirSpellsSlotsAndFigures() {
        assertThat(all())
                .filteredOn(it -> it.statBlock().spellcasting().castsAnything())
                .hasSize(36);
        var lich = statBlock("lich").spellcasting().sources().get(0);
        assertThat(lich.spells()).hasSize(26);
        assertThat(lich.power().dc()).isEqualTo(20);
        assertThat(SlotTable.of(lich)).containsExactly(4, 3, 3, 3, 3, 1, 1, 1, 1);
        assertThat(statBlock("pit-fiend").spellcasting().innate())
                .extracting(it -> it.spell().key(), Spellcasting.Innate::limit)
                .contains(tuple("fireball", null), tuple("hold-monster", new Limit.PerDay(3)));
    }

    @Test
    void armorClassIsTheOneThatNeedsNoSpell() {
        assertThat(Stream.of("mage", "druid", "ankheg", "azer", "lizardfolk")
                        .map(key -> statBlock(key).protection()))
                .extracting(Protection::armorClass, Protection::shieldBonus)
                .containsExactly(tuple(12, 0), tuple(11, 0), tuple(14, 0), tuple(17, 2), tuple(15, 2));
    }

    @Test
    void aCreatureThatHardlyWalksMovesAtItsOtherSpeed() {
        assertThat(Stream.of("owl", "reef-shark", "adult-red-dragon", "shrieker")
                        .map(key -> statBlock(key).speed()))
                .containsExactly(60, 40, 40, 0);
    }

    @Test
    void theCultFanaticHasTheHitPointsOfItsConstitution() {
        assertThat(statBlock("cult-fanatic").hitPoints()).isEqualTo(33);
    }

    private List<Creature> all() {
        return bestiary.search(Group.untouched(), "", Integer.MAX_VALUE);
    }

    private Creature creature(String key) {
        return bestiary.find(Group.untouched(), key).orElseThrow();
    }

    private StatBlock statBlock(String key) {
        return creature(key).statBlock();
    }

    private Attack attack(String key, String name) {
        return statBlock(key).attacks().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
