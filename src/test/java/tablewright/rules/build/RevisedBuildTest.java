package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class RevisedBuildTest {
    private static final String LEARNING = "rules.character.learning";
    private static final String FIRST_FEAT = "fighter.ability-score-improvement.improvement";
    private static final String SECOND_FEAT = "fighter.ability-score-improvement-2.improvement";

    private static Built fighter(int intelligence) {
        return Built.of("fighter", 1).scores(16, 10, 10, intelligence, 10, 10).under("revised");
    }

    @Test
    @Rule("revised.ability.learning")
    void eachPointOfIntelligenceTeachesALanguageAToolOrAWeapon() {
        var clever = fighter(16)
                .answering(LEARNING, "language:orc", "tool:lute", "weapon:whip", "language:sylvan")
                .outline();

        assertThat(clever.proficiencies())
                .extracting(Proficiency::id)
                .contains("language:orc", "tool:lute", "weapon:whip")
                .doesNotContain("language:sylvan");
        assertThat(clever.proficiencies())
                .hasSize(fighter(10).outline().proficiencies().size() + 3);
    }

    @Test
    @Rule("revised.ability.learning-penalty")
    void eachPointBelowZeroCostsOne() {
        var average = fighter(10).outline().proficiencies();
        var dull = fighter(6)
                .answering("rules.character.loss", "language:celestial")
                .outline();

        assertThat(dull.proficiencies())
                .hasSize(average.size() - 2)
                .extracting(Proficiency::id)
                .doesNotContain("language:celestial")
                .contains("language:common");
    }

    @Test
    @Rule("revised.ability.conviction")
    void clericsPaladinsAndWarlocksCastWithCharisma() {
        Function<String, Integer> dc = classKey -> {
            var sheet = Built.of(classKey, 2)
                    .scores(10, 10, 10, 10, 18, 14)
                    .pick("focus", "combat")
                    .under("revised")
                    .sheet();
            return SpellFigures.dc(
                            sheet,
                            sheet.creature().spellcasting().sources().get(0).power())
                    .value();
        };

        assertThat(Stream.of("cleric", "paladin", "warlock").map(dc)).containsOnly(8 + 2 + 2);
        assertThat(dc.apply("druid")).isEqualTo(8 + 2 + 4);
    }

    @Test
    @Rule("revised.save.feature")
    void aFeatureThatGivesASaveGivesTheFocusBonusOnIt() {
        IntFunction<Integer> wisdom = level -> Built.of("rogue", level)
                .scores(10, 10, 10, 10, 10, 10)
                .under("revised")
                .sheet()
                .save(Ability.WIS)
                .value();

        assertThat(wisdom.apply(14)).isEqualTo(5);
        assertThat(wisdom.apply(15)).as("Slippery Mind").isEqualTo(5 + 3);
    }

    @Test
    @Rule("revised.skill.influence")
    void deceptionAndPersuasionBecomeInfluence() {
        var liar = fighter(10)
                .adding("{name: Liar, kind: feat, gives: {skills: deception}}")
                .with("liar");
        var envoy = Built.of("paladin", 1)
                .scores(16, 10, 10, 10, 10, 14)
                .answering("paladin.paladin.skill", "persuasion", "athletics");

        assertThat(liar.sheet().skill(Skill.INFLUENCE).value()).isEqualTo(2);
        assertThat(envoy.under("revised").sheet().skill(Skill.INFLUENCE).value())
                .isEqualTo(2 + 2);
        assertThat(envoy.outline().proficiencies())
                .extracting(Proficiency::key)
                .contains("influence")
                .doesNotContain("persuasion");
    }

    @Test
    @Rule("revised.feat.repeatable")
    void onlySixFeatsCanBeTakenAgain() {
        assertThat(Built.library(RuleBook.preset("revised").choices()).all(Talent.Kind.FEAT))
                .filteredOn(Talent::repeatable)
                .extracting(Talent::key)
                .containsExactlyInAnyOrder(
                        "elemental-adept", "linguist", "magic-initiate", "prodigy", "skilled", "weapon-master");
        var twice = Built.of("fighter", 6)
                .under("revised")
                .answering(FIRST_FEAT, "reactive")
                .answering(SECOND_FEAT, "reactive");
        assertThat(twice.outline().breaches())
                .extracting(Breach::text)
                .containsExactly("Reactive: It can be taken only once.");
        var adept = Built.of("wizard", 1)
                .under("revised")
                .with("elemental-adept", "elemental-adept")
                .statBlock();
        assertThat(adept.talents().chosenFor("elemental-adept")).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    @Rule("revised.feat.repeat-same-choice")
    void magicInitiateCanBeTakenAgainForTheSameClass() {
        var twice = Built.of("fighter", 6)
                .answering(FIRST_FEAT, "magic-initiate")
                .answering(SECOND_FEAT, "magic-initiate")
                .answering("fighter.magic-initiate.option", "magic-initiate-wizard")
                .answering("fighter.magic-initiate-2.option", "magic-initiate-wizard");

        assertThat(twice.outline().breaches()).as("in plain 5e").hasSize(1);
        assertThat(twice.under("revised").outline().breaches()).isEmpty();
        assertThat(twice.statBlock().spellcasting().innate())
                .hasSize(2 * 3)
                .allMatch(it -> it.spell().classes().contains("wizard"))
                .extracting(it -> it.spell().key())
                .doesNotHaveDuplicates();
    }

    @Test
    void aClassLearnsSoManyOfItsWeaponsAndThoseThatItCarriesFirst() {
        var sheet = fighter(10).wielding(Gear.LONGSWORD, Gear.GLAIVE).sheet();

        assertThat(fighter(10).outline().proficiencies())
                .filteredOn(it -> it.kind() == Proficiency.Kind.WEAPON)
                .hasSize(8);
        assertThat(sheet.strikes())
                .filteredOn(it -> it.attack().weapon() != null)
                .extracting(it -> it.toHit().value())
                .startsWith(3 + 2 + 1)
                .endsWith(3 + 1);
    }
}
