package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.paper.PaperCharacter;

class AdvancementTest {
    private static final String FEAT = "fighter.ability-score-improvement.improvement";

    private final Library plain = Built.library(RuleBook.preset("standard").choices());
    private final Library speed = Built.library(RuleBook.preset("speed").choices());
    private final Advancement advancement = new Advancement(plain);

    private PaperCharacter settled(Built built) {
        return advancement.settle(built.facts(), it -> true);
    }

    @Test
    void aLevelTakenBackAndGainedAgainBringsItsChoicesBack() {
        var fourth = settled(Built.of("fighter", 4).answering(FEAT, "durable"));
        var third = advancement.levelDown(fourth);

        assertThat(plain.outline(third).has("durable")).isFalse();
        assertThat(advancement.levelUp(third, "fighter", 0)).isEqualTo(fourth);
    }

    @Test
    void aNewLevelOwesItsChoicesAndARollReplacesTheFixedValue() {
        var third = settled(Built.of("wizard", 3).scores(10, 10, 14, 16, 10, 10));
        var fourth = plain.outline(advancement.levelUp(third, "wizard", 1));

        assertThat(fourth.hitPoints().value()).isEqualTo(6 + 4 + 4 + 1 + 4 * 2);
        assertThat(fourth.open())
                .extracting(Decision::label)
                .contains("Ability Score Improvement", "Cantrips", "Spellbook");
        assertThat(fourth.scores().intelligence()).as("the default stands in").isEqualTo(18);
    }

    @Test
    void everyLevelGivesAHitPointButRevisedHitPointsOweNothingToThat() {
        var frail = Built.of("wizard", 3).scores(10, 10, 1, 16, 10, 10);

        assertThat(frail.sheet().maxHitPoints()).isEqualTo(1 + 1 + 1);
        assertThat(frail.under("revised").sheet().maxHitPoints()).isEqualTo(6 + 4 + 4 + 3);
    }

    @Test
    void otherRulesOweChoicesAndChangingBackRestoresEverything() {
        var before = settled(Built.of("fighter", 4).answering(FEAT, "heavy-armor-master"));

        assertThat(speed.outline(before).owed())
                .contains("Fighter 1: Saving throws (choose 3)", "Fighter 4: Ability Score Improvement");
        var underSpeed = new Advancement(speed);
        var after = underSpeed.remembering(before.build(), underSpeed.settle(before, it -> true));
        assertThat(speed.outline(after).owed()).isEmpty();

        assertThat(plain.outline(after).owed()).isEmpty();
        assertThat(plain.outline(after).features())
                .isEqualTo(plain.outline(before).features());
        assertThat(plain.outline(after).proficiencies())
                .isEqualTo(plain.outline(before).proficiencies());
        assertThat(plain.outline(after).scores())
                .isEqualTo(plain.outline(before).scores());
    }

    @Test
    void anIllegalFeatNamesItsRuleAndCountsOnceTheDmAllowsIt() {
        var weak = Built.of("fighter", 4)
                .rawScores(8, 15, 10, 10, 10, 10)
                .answering(FEAT, "grappler")
                .facts();
        var breach = plain.outline(weak).breaches().get(0);

        assertThat(breach.text()).isEqualTo("Grappler: It needs Strength 13.");
        assertThat(plain.outline(weak).has("grappler")).isFalse();
        assertThat(plain.outline(weak.with(weak.build().allowing(breach.id(), true)))
                        .has("grappler"))
                .isTrue();
    }

    @Test
    void aFeatDoesNotMeetItsOwnPrerequisite() {
        var almost = Built.of("fighter", 1)
                .scores(12, 10, 10, 10, 10, 10)
                .adding("{name: Mighty, kind: feat, needs: {scores: {str: 13}}, gives: {scores: {str: 1}}}");
        var facts = almost.facts().with(almost.facts().build().with(new Build.Extra("mighty", false, null)));

        assertThat(almost.library().outline(facts).has("mighty")).isFalse();
    }

    @Test
    void multiclassingNeedsTheScoresOfBothClassesAndGivesFewerProficiencies() {
        var wizard = Built.of("wizard", 1).scores(10, 13, 10, 12, 10, 10);

        assertThat(Multiclassing.against("paladin", wizard.outline(), plain))
                .extracting(Breach::text)
                .containsExactly(
                        "Multiclassing into or out of Wizard needs Intelligence 13.",
                        "Multiclassing into or out of Paladin needs Strength 13 and Charisma 13.");
        var both = wizard.scores(10, 13, 10, 13, 10, 10).and("fighter", 1).outline();
        assertThat(both.breaches()).isEmpty();
        assertThat(both.proficiencies())
                .extracting(Proficiency::id)
                .contains("armor:medium")
                .doesNotContain("armor:heavy", "save:con");
    }

    @Test
    void aPaperCharacterKeepsItsFiguresGainsFeaturesAndLevelsUp() {
        var paper = Built.of("fighter", 3)
                .scores(16, 10, 14, 10, 10, 10)
                .outline()
                .facts()
                .with(Build.NONE);
        var linked = advancement.reclass(paper, Collections.nCopies(3, "fighter"));

        assertThat(plain.outline(paper).has("second-wind")).isFalse();
        assertThat(plain.outline(linked).has("second-wind")).isTrue();
        assertThat(plain.outline(linked).facts().maxHitPoints()).isEqualTo(paper.maxHitPoints());
        var fourth = advancement.levelUp(linked, "fighter", advancement.gain(linked, "fighter", 0));
        assertThat(plain.outline(fourth).facts().maxHitPoints()).isEqualTo(paper.maxHitPoints() + 6 + 2);
        assertThat(plain.outline(fourth).scores().strength()).isEqualTo(18);
        assertThat(advancement.levelDown(fourth)).isEqualTo(linked);
    }

    @Test
    void levelsRunFromOneToTwenty() {
        assertThatThrownBy(() -> advancement.levelDown(Built.of("bard", 1).facts()))
                .hasMessageContaining("the lowest");
        assertThatThrownBy(() -> advancement.levelUp(Built.of("bard", 20).facts(), "bard", 0))
                .hasMessageContaining("the highest");
    }

    @Test
    void defaultCastersHaveSpellsForAFight() {
        assertThat(Built.of("wizard", 5).outline().spellKeys())
                .contains("fire-bolt", "magic-missile", "shield", "scorching-ray", "fireball");
        assertThat(Built.of("cleric", 5).outline().spellKeys())
                .contains("sacred-flame", "healing-word", "guiding-bolt", "spirit-guardians");
    }

    @Test
    void scoresAreCheckedAgainstTheirMethod() {
        assertThat(ScoreMethod.POINT_BUY.broken(List.of(15, 15, 15, 8, 8, 8))).isEmpty();
        assertThat(ScoreMethod.POINT_BUY.broken(List.of(15, 15, 15, 9, 8, 8)))
                .isEqualTo("Point buy has 27 points, and these scores cost 28.");
        assertThat(ScoreMethod.STANDARD_ARRAY.broken(List.of(15, 15, 13, 12, 10, 8)))
                .contains("15, 14, 13, 12, 10, 8");
        assertThat(ScoreMethod.array(7)).containsExactly(15, 14, 13, 12, 12, 10, 8);
        assertThat(ScoreMethod.budget(7)).isEqualTo(31);
        assertThat(ScoreMethod.roll(500, new SplittableRandom(1)))
                .allMatch(it -> it >= 3 && it <= 18)
                .contains(18);
    }
}
