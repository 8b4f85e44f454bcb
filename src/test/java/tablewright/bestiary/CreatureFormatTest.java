package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.play.api.StoredJson;
import tablewright.rules.content.Ability;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.Range;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.dice.BadInput;
import tablewright.spells.api.SpellList;

@QuarkusTest
class CreatureFormatTest {
    private static final String BOG_HOUND = """
            name: Bog Hound
            size: medium
            type: beast
            challenge: 5
            armorClass: 12
            hitPoints: 3d8+3
            speeds: {walk: 40}
            abilities: {str: 12, dex: 14, con: 12, int: 3, wis: 14, cha: 6}
            attacks:
              Bite: {toHit: 4, reach: 5, damage: 1d6+2 piercing}
            """;

    @Inject
    BuiltInCreatures builtIn;

    @Inject
    Catalog catalog;

    @Test
    void everyEntryIsReadBackAsItWasWritten() {
        builtIn.entries().forEach((key, entry) -> {
            var stored = CreatureFormat.read(CreatureFormat.json(entry));
            assertThat(stored).isEqualTo(entry);
            assertThat(stored.toCreature(key, catalog, SpellList.builtIn()))
                    .isEqualTo(builtIn.find(key).orElseThrow());
        });
    }

    @Test
    void aFightCanStoreEveryStatBlock() {
        assertThat(builtIn.all())
                .map(Creature::statBlock)
                .allSatisfy(block -> assertThat(StoredJson.read(StoredJson.write(block), StatBlock.class))
                        .isEqualTo(block));
    }

    @Test
    void figuresThatAreLeftOutAreWorkedOut() {
        var hound = hound("{}");
        assertThat(hound.xp()).isEqualTo(1800);
        assertThat(hound.statBlock().proficiencyBonus()).isEqualTo(3);
        assertThat(hound.statBlock().hitPoints()).isEqualTo(16);
        assertThat(hound.statBlock().attacks().get(0).ability()).isEqualTo(Ability.STR);
        assertThat(hound.profile().senses()).isEqualTo("passive Perception 12");
    }

    @Test
    void aRatingGivesTheExperienceAndProficiencyOfTheSrdsCreatures() {
        assertThat(builtIn.all()).filteredOn(it -> it.xp() > 0).allSatisfy(creature -> {
            var rating = ChallengeRating.parse(creature.challenge());
            assertThat(rating.experience()).as(creature.key()).isEqualTo(creature.xp());
            assertThat(rating.proficiencyBonus())
                    .as(creature.key())
                    .isEqualTo(creature.statBlock().proficiencyBonus());
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"½|1/2", "0.25|1/4", "1 / 8|1/8", "CR 3|3", ".5|1/2", "0|0", "30|30"})
    void aChallengeAsPeopleTypeIt(String typed, String rating) {
        assertThat(hound("challenge: '" + typed + "'").challenge()).isEqualTo(rating);
    }

    @Test
    void fieldsAsPeopleTypeThem() {
        var block = hound("""
                        size: " Large"
                        speeds: {Walk: 30 ft.}
                        saves: {DEX: "−1"}
                        attacks:
                          Spit: {toHit: "+4", range: 20/60 ft., damage: 2d6 + 1 Acid damage}
                        """).statBlock();
        assertThat(block.speed()).isEqualTo(30);
        assertThat(block.save(Ability.DEX)).isEqualTo(-1);
        assertThat(block.attacks().get(0).range()).isEqualTo(new Range(20, 60));
        assertThat(block.attacks().get(0).damage()).hasToString("[2d6+1 acid]");
    }

    @Test
    void shortFormsAndSharedTraitsMeanTheSameAsTheLongOnes() {
        assertThat(hound("features: [pack tactics, {name: Lunge, use: bonus-action, outcomes: move}]"))
                .isEqualTo(hound("""
                        features:
                          - name: Pack Tactics
                            requires: [{is: {fact: ally-beside-target}}]
                            modifiers: [{advantage: {rolls: [attacks]}}]
                          - {name: Lunge, use: bonus-action, outcomes: [{move: {}}]}
                        """))
                .extracting(it ->
                        it.statBlock().features().stream().map(Feature::name).toList())
                .hasToString("[Pack Tactics, Lunge]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: vast                                    | size: "vast" is not a known size. Use one of: tiny,
            size:                                         | size: This is required.
            color: green                                  | "color" is not a field here. Use: name,
            challenge: 1/3                                | challenge › rating: A challenge is 0, 1/8
            hitPoints: 0                                  | hitPoints › dice: Hit points must come to between 1 and
            abilities: {str: 10}                          | abilities › dex: This is required.
            saves: {dex: 99}                              | saves › dex: This must be from -50 to 50, not 99.
            saves: {luck: 1}                              | saves: "luck" is not a known ability.
            speeds: fast                                  | speeds: This is not the kind of value that goes here.
            movesBy: fly                                  | movesBy: It has no fly speed.
            attacks: {Bite: {toHit: many}}                | attacks › Bite › toHit: This must be a whole number
            attacks: {Bite: {toHit: 1}}                   | attacks › Bite › reach: Give the attack a reach or a range.
            features: Pack Tactic                         | features: "Pack Tactic" is not a shared trait.
            features: {name: X, outcomes: explode}        | features › 0 › outcomes › 0: "explode" is not a known word
            features: {name: X, outcomes: {push: 0}}      | features › 0 › outcomes › 0 › push: The distance in feet
            features: {name: X, outcomes: {push: 5, a: 1}} | features › 0 › outcomes › 0: "a" goes inside "push"
            """)
    void aMistakeIsNamedWithItsPlace(String change, String message) {
        assertThatThrownBy(() -> hound(change))
                .isInstanceOf(Notation.Unreadable.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            multiattack: {Claw: 2}                 | Its Multiattack names "Claw"
            forms: {Pup: {lacks: Claw}}            | Its Pup form names "Claw"
            armorClass: {total: 12, armor: barrel} | The equipment catalog has no armor "barrel".
            """)
    void aNameThatLeadsNowhereIsRefused(String change, String message) {
        assertThatThrownBy(() -> hound(change)).isInstanceOf(BadInput.class).hasMessageStartingWith(message);
    }

    private Creature hound(String change) {
        var fields = (ObjectNode) Notation.parse(BOG_HOUND);
        fields.setAll((ObjectNode) Notation.parse(change));
        return CreatureFormat.read(fields).toCreature("bog-hound", catalog, SpellList.builtIn());
    }
}
