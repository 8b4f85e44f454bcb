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
import tablewright.rules.content.Potency;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Range;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

@QuarkusTest
class CreatureDataTest {
    private static final long ANY_CAMPAIGN = 1;

    @Inject
    Bestiary bestiary;

    @Inject
    Catalog catalog;

    @Test
    void hasEverySrdCreatureAndAttack() {
        assertThat(all()).hasSize(334);
        assertThat(all().stream().flatMap(it -> it.statBlock().attacks().stream()))
                .hasSize(533);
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
    void everyAttackCanBeMadeAndDoesSomething() {
        assertThat(all()).flatExtracting(it -> it.statBlock().attacks()).allSatisfy(attack -> {
            assertThat(attack.reach() > 0 || attack.range() != null)
                    .as("%s", attack)
                    .isTrue();
            assertThat(attack.damage().isEmpty() && attack.note().isEmpty())
                    .as("%s", attack)
                    .isFalse();
        });
    }

    @Test
    void everyRoutineHasSeveralOfTheCreaturesOwnAttacks() {
        assertThat(all()).allSatisfy(creature -> {
            var names =
                    creature.statBlock().attacks().stream().map(Attack::name).toList();
            assertThat(creature.statBlock().routines())
                    .allSatisfy(routine -> assertThat(routine.slots())
                            .hasSizeGreaterThan(1)
                            .allSatisfy(slot -> assertThat(names).containsAll(slot)));
        });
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
        assertThat(statBlock("goblin"))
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
        assertThat(creature("goblin").uncomputed().all()).containsExactly("Nimble Escape");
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
        assertThat(dragon.uncomputed().actions()).containsExactly("Frightful Presence", "Fire Breath (recharge 5-6)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            veteran         | Longsword, Longsword, Shortsword
            hydra           | Bite, Bite, Bite, Bite, Bite
            dragon-turtle   | Bite, Claw, Claw; Bite, Tail
            merrow          | Bite, Claws/Harpoon
            vampire-vampire | Unarmed Strike, Bite/Unarmed Strike
            scout           | Shortsword, Shortsword; Longbow, Longbow
            mummy           | ''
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
    void damageBehindASaveIsLeftToTheDm() {
        var shortsword = attack("assassin", "Shortsword");
        assertThat(shortsword.damage()).containsExactly(Damage.of("1d6+3", PIERCING));
        assertThat(shortsword.note()).isEqualTo("DC 15 CON save or 7d6 poison, half on a success");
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
        return bestiary.search(ANY_CAMPAIGN, "", Integer.MAX_VALUE);
    }

    private Creature creature(String key) {
        return bestiary.find(ANY_CAMPAIGN, key).orElseThrow();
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
