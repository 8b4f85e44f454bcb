package tablewright.rules.individualspeed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Nature.Gait;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class IndividualSpeedTest {
    private static final RuleChoices DEX = RuleBook.preset("individual-speed").choices();
    private static final RuleChoices MATCHED = DEX.with(Topic.WALKING_SPEED, "matched");
    private static final RuleChoices WITH_CONSTITUTION = MATCHED.withAlternative(IndividualSpeed.CONSTITUTION);

    private final Figurine mira = hero("Mira");
    private final Figurine goblin = monster("Goblin")
            .dexterity(14)
            .wielding(Gear.SHORTSWORD)
            .wearing(Gear.LEATHER)
            .skill(Skill.STEALTH, 6);

    @Test
    @Rule("individual-speed.dex.adjustment")
    void eachPointOfDexterityIsFiveFeetDownToFive() {
        assertThat(speed(DEX, hero("Bruenor").speed(25).dexterity(8))).isEqualTo(20);
        assertThat(speed(DEX, hero("Slowest").speed(25).dexterity(3))).isEqualTo(5);
        assertThat(speed(DEX, hero("Slower still").speed(25).dexterity(1))).isEqualTo(5);
        assertThat(speed(DEX, hero("Fastest").speed(35).dexterity(20))).isEqualTo(60);
    }

    @Test
    @Rule({"individual-speed.matched.bonus", "individual-speed.matched.penalty"})
    void aBonusMustBeMatchedAndAPenaltyNeedNot() {
        assertThat(speed(MATCHED, mira.strength(20).dexterity(20))).isEqualTo(55);
        assertThat(speed(MATCHED, mira.strength(12).dexterity(16))).isEqualTo(35);
        assertThat(speed(MATCHED, mira.strength(6).dexterity(16))).isEqualTo(30);
        assertThat(speed(MATCHED, mira.strength(18).dexterity(6))).isEqualTo(20);
    }

    @Test
    @Rule("individual-speed.matched.excess")
    void twoUnmatchedPointsCanCountAsOne() {
        assertThat(speed(
                        MATCHED.withAlternative(IndividualSpeed.EXCESS),
                        mira.strength(12).dexterity(16)))
                .isEqualTo(40);
    }

    @Test
    @Rule({"individual-speed.matched.constitution", "individual-speed.matched.constitution-excess"})
    void withConstitutionAllThreeMustMatchAndExcessTakesThreePoints() {
        var withExcess = WITH_CONSTITUTION.withAlternative(IndividualSpeed.EXCESS);
        mira.strength(16).score(Ability.CON, 12);
        assertThat(speed(WITH_CONSTITUTION, mira.dexterity(18))).isEqualTo(35);
        assertThat(speed(withExcess, mira.dexterity(18))).isEqualTo(40);
        assertThat(speed(withExcess, mira.dexterity(16))).isEqualTo(35);
    }

    @Test
    @Rule("individual-speed.monster.base")
    void aMonstersBaseSpeedLeavesOutItsListedDexterity() {
        var sheet = RuleBook.assemble(DEX).sheet(goblin.statBlock());
        assertThat(sheet.speed().value()).isEqualTo(30);
        assertThat(sheet.defenseStats())
                .anyMatch(it -> it.label().equals("Base speed") && it.value().equals("20 ft."));
    }

    @Test
    @Rule({"individual-speed.monster.roll", "individual-speed.monster.speed"})
    void eachMonsterRollsItsOwnAndKeepsIt() {
        var twin = monster("Goblin").withId("twin").dexterity(14);
        var scene = Scene.beforeInitiative(DEX, goblin, twin, mira)
                .when(goblin.d6(6, 5, 3), twin.d6(1, 2, 1), goblin.d20(20), twin.d20(10), mira.d20(1));
        // 14 + 14 - 10 is 18, and 4 + 14 - 10 is 8, on a base of 20 ft.
        scene.when(goblin.endsTurn(), twin.endsTurn(), mira.endsTurn()).untilAsked();
        scene.then(goblin).hasFeetLeft(40);
        scene.then(twin).hasFeetLeft(15);
        assertThat(scene.the(goblin).sheet().toBeat().value()).isEqualTo(13);
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Dexterity"));
    }

    @Test
    void aQuickMonsterKeepsTheBaseSpeedOfItsKind() {
        var quick = rolled(DEX, goblin, 6, 5, 3);

        assertThat(quick.speed()).isEqualTo(40);
        assertThat(quick.sheet().model().defenseStats())
                .anyMatch(it -> it.label().equals("Base speed") && it.value().equals("20 ft."));
        assertThat(quick.sheet().strikes()).isSameAs(quick.sheet().model().strikes());
    }

    @Test
    @Rule("individual-speed.monster.speed")
    void theCampaignsOwnFormulaConvertsIt() {
        assertThat(rolled(MATCHED, goblin.strength(12), 6, 6, 6).speed()).isEqualTo(30);
        assertThat(rolled(MATCHED, goblin, 1, 2, 1).speed()).isEqualTo(20);
    }

    @Test
    void underTheOtherRulingTheScoreCountsForEverything() {
        var sheet = rolled(DEX.withAlternative(IndividualSpeed.WHOLE_DEXTERITY), goblin, 6, 5, 3)
                .sheet();
        assertThat(sheet.toBeat().value()).isEqualTo(15);
        assertThat(sheet.initiative().value()).isEqualTo(4);
        assertThat(sheet.skill(Skill.STEALTH).value()).isEqualTo(8);
        assertThat(sheet.strikes().get(0).toHit().value()).isEqualTo(6);
        assertThat(sheet.strikes().get(0).damageText()).isEqualTo("1d6+4 piercing");
    }

    @Test
    @Rule("individual-speed.monster.excluded")
    void constructsHoverersFliersAndSwimmersKeepTheirSpeed() {
        assertThat(firstRoll(nature("construct", Map.of(Gait.WALK, 30), false))).isEqualTo("initiative");
        assertThat(firstRoll(nature("undead", Map.of(Gait.WALK, 30, Gait.FLY, 20), true)))
                .isEqualTo("initiative");
        assertThat(firstRoll(nature("beast", Map.of(Gait.WALK, 30, Gait.FLY, 30), false)))
                .isEqualTo("initiative");
        assertThat(firstRoll(nature("beast", Map.of(Gait.WALK, 30, Gait.SWIM, 40), false)))
                .isEqualTo("initiative");
        assertThat(firstRoll(nature("beast", Map.of(Gait.WALK, 30, Gait.SWIM, 20), false)))
                .isEqualTo("its own Dexterity");
        assertThat(firstRoll(nature("construct", Map.of(Gait.WALK, 30), false).picking(MonsterSpeed.ROLLS, "yes")))
                .isEqualTo("its own Dexterity");
        assertThat(firstRoll(goblin.picking(MonsterSpeed.ROLLS, "no"))).isEqualTo("initiative");
    }

    private static Figurine nature(String type, Map<Gait, Integer> speeds, boolean hovers) {
        return monster("Thing").with(draft -> draft.nature = new Nature(type, 1, 0, 2, speeds, hovers));
    }

    private String firstRoll(Figurine creature) {
        return Scene.beforeInitiative(DEX, creature, mira).askedAfter().kind();
    }

    private Combatant rolled(RuleChoices rules, Figurine creature, int... faces) {
        return Scene.beforeInitiative(rules, creature, mira)
                .when(creature.d6(faces), creature.d20(20), mira.d20(1))
                .the(creature);
    }

    private static int speed(RuleChoices rules, Figurine figurine) {
        return Scene.fightUnder(rules, figurine, monster("Post").speed(0))
                .the(figurine)
                .speed();
    }
}
