package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Attack;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class RevisedWeaponsTest {
    private static final RuleChoices RULES =
            STANDARD.with(Topic.WEAPON_PROPERTIES, "revised").with(Topic.WEAPON_PROFICIENCY, "revised");

    private final Figurine mira = hero("Mira").strength(16);
    private final Figurine orc = monster("Orc").wielding(SPEAR);
    private final Cue misses = Cue.all(mira.attacks(), mira.attackRoll(2));

    @Test
    @Rule("revised.attack.two-weapon")
    void onlyOneOfTwoWeaponsMustBeLight() {
        mira.wielding(MACE, DAGGER, SPEAR);

        assertThat(labelsAfter(STANDARD, misses)).doesNotContain("Dagger (off hand)");
        assertThat(labelsAfter(RULES, misses)).contains("Dagger (off hand)").doesNotContain("Spear (off hand)");
        assertThat(labelsAfter(RULES, mira.picks("Dagger"), mira.attackRoll(2))).contains("Mace (off hand)");
        fightUnder(RULES, mira, orc)
                .when(misses, mira.picks("Dagger (off hand)"), mira.attackRoll(10), mira.d4(3))
                .then(orc)
                .hasLost(3);
    }

    @Test
    @Rule("revised.attack.shield-bash")
    void aShieldIsAnImprovisedSecondWeaponWithDisadvantage() {
        var scene = fightUnder(RULES, mira.wielding(DAGGER).carrying(SHIELD), orc);

        scene.when(misses, mira.picks("Shield bash"), mira.attackRoll(19, 7), mira.d4(2))
                .then(orc)
                .hasLost(2);
        assertThat(scene.log()).anyMatch(it -> it.contains("7 + 3 to hit = 10"));
    }

    @Test
    @Rule("revised.attack.shield-bash")
    void aBucklerIsLightAndHasNoDisadvantage() {
        assertThat(fightUnder(RULES, mira.wielding(MACE).carrying(SHIELD), orc)
                        .askedAfter(misses)
                        .labels())
                .doesNotContain("Shield bash");
        fightUnder(RULES, mira.carrying(BUCKLER), orc)
                .when(misses, mira.picks("Buckler bash"), mira.attackRoll(7), mira.d4(2))
                .then(orc)
                .hasLost(2);
    }

    @Test
    @Rule("revised.attack.shield-bash")
    void shieldMasterLiftsTheDisadvantage() {
        mira.wielding(DAGGER).carrying(SHIELD).with(it -> it.talents = it.talents.with("shield-master"));

        fightUnder(RULES, mira, orc)
                .when(misses, mira.picks("Shield bash"), mira.attackRoll(7), mira.d4(2))
                .then(orc)
                .hasLost(2);
    }

    @ParameterizedTest
    @CsvSource({"yes, 5", "no, 3"})
    @Rule("revised.attack.unarmed-proficiency")
    void unarmedStrikesAddProficiencyOnlyWithTheirOwn(String proficient, int toHit) {
        mira.wielding(MACE)
                .attack(Attack.UNARMED, 5, slashing("4"))
                .with(it -> it.picks = Map.of(SingleWeapons.UNARMED.key(), proficient));

        assertThat(RuleBook.assemble(RULES).sheet(mira.statBlock()).strikes())
                .extracting(it -> it.toHit().value())
                .containsExactly(5, toHit);
    }

    @Test
    @Rule("revised.attack.unarmed-features")
    void aFistServesWhereverAMeleeWeaponDoes() {
        mira.wielding(DAGGER).attack(Attack.UNARMED, 5, slashing("4"));
        var rules = RULES.with(Topic.MANEUVERS, "revised").withAddOn(FocusRules.KEY);

        assertThat(labelsAfter(rules, mira.picks("sunder"))).contains(Attack.UNARMED);
        fightUnder(rules, mira, orc)
                .when(misses, mira.picks("Unarmed Strike (off hand)"), mira.attackRoll(5))
                .then(orc)
                .hasLost(1);
    }

    @Test
    @Rule("revised.weapon.martial-advantage")
    void martialDamageKeepsTheBetterSetAndOfEqualOnesThatWithMoreMaximums() {
        var exploding = RULES.with(Topic.CRITICALS, "revised");
        var hits = Cue.all(mira.wielding(GREATSWORD).attacks(), mira.attackRoll(10));

        fightUnder(RULES, mira, orc)
                .when(hits, mira.d6(1, 2), mira.d6(4, 4))
                .then(orc)
                .hasLost(11);
        fightUnder(exploding, mira, orc)
                .when(hits, mira.d6(6, 1), mira.d6(4, 4))
                .then(orc)
                .hasLost(11);
        fightUnder(exploding, mira, orc)
                .when(hits, mira.d6(4, 4), mira.d6(6, 2), mira.d6(5))
                .then(orc)
                .hasLost(16);
    }

    @Test
    void byTheAlternativeEveryDieMustShowItsMaximum() {
        var rules = STANDARD.with(Topic.CRITICALS, "revised").withAlternative(ExplodingDice.TRIGGER);
        var hits = Cue.all(mira.wielding(GREATSWORD).attacks(), mira.attackRoll(10));

        fightUnder(rules, mira, orc).when(hits, mira.d6(6, 5)).then(orc).hasLost(14);
        fightUnder(rules, mira, orc)
                .when(hits, mira.d6(6, 6), mira.d6(6, 1), mira.d6(2))
                .then(orc)
                .hasLost(24);
    }

    private List<String> labelsAfter(RuleChoices rules, Cue... cues) {
        return fightUnder(rules, mira, orc).askedAfter(cues).labels();
    }
}
