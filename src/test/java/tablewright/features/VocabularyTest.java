package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.features.Cast.brute;
import static tablewright.rules.testing.Scene.STANDARD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.feature.Vocabulary;
import tablewright.rules.features.FeatureCheck;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.sheet.Sheet;

class VocabularyTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/reference/effects.md"))
                + Files.readString(Path.of("docs/reference/spellcasting.md"));
    }

    private static Sheet sheet(String features) {
        return RuleBook.assemble(STANDARD).sheet(brute(features).statBlock());
    }

    @Test
    void theManualHasEveryWord() throws IOException {
        var words = Vocabulary.KINDS.stream().flatMap(kind -> Vocabulary.words(kind).keySet().stream());
        var constants = Stream.<Keyed[]>of(
                        Use.values(),
                        Trigger.values(),
                        Fact.values(),
                        Quality.values(),
                        Ending.Event.values(),
                        Bodily.Fate.values())
                .flatMap(Stream::of)
                .map(Keyed::key);
        String manual = manual();

        assertThat(Stream.concat(words, constants))
                .allSatisfy(key -> assertThat(manual).containsPattern("[` ]" + key + "[`:]"));
    }

    @Test
    void theManualsExamplesCanBeReadAndDescribed() throws IOException {
        var examples = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                .matcher(manual())
                .results()
                .toList();

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(example -> assertThat(FeatureText.of(sheet(example.group(1))))
                        .isNotEmpty()
                        .noneMatch(it -> it.text().isBlank()));
    }

    @Test
    void aDescriptionHasAllTheFigures() {
        var sheet = sheet("""
                - name: Breath
                  use: action
                  limit: {recharge: 5}
                  affects: {area: {shape: cone, feet: 30}}
                  outcomes:
                    save:
                      ability: con
                      dc: 14
                      damage: 6d6 poison
                      halfOnSuccess: true
                      failure: {effect: {conditions: poisoned, ends: [rounds: 10, save]}}
                - {name: Bite, use: attack, outcomes: {grapple: {escape: 13, conditions: restrained}}}
                """);

        assertThat(FeatureText.of(sheet)).singleElement().satisfies(entry -> {
            assertThat(entry.heading()).isEqualTo("Breath (Recharge 5-6)");
            assertThat(entry.section()).isEqualTo(FeatureText.Section.ACTIONS);
            assertThat(entry.needsRuling()).isFalse();
            assertThat(entry.text())
                    .containsSubsequence(
                            "30-foot cone", "DC 14 Constitution", "6d6 poison", "poisoned for 1 minute", "half damage");
        });
        assertThat(FeatureText.riders("Bite", sheet)).containsSubsequence("On a hit", "escape DC 13", "restrained");
    }

    @Test
    void whatCouldNotRunIsRefusedWithTheReason() {
        Map.of(
                        "{name: A, use: action}", "A does nothing",
                        "{name: A, use: action, outcomes: {effect: {conditions: blinded, ends: save}}}",
                                "among that save's outcomes",
                        "{name: A, outcomes: {heal: 5}}", "Give it a trigger",
                        "{name: A, use: action, trigger: hit, outcomes: release}",
                                "must be passive, free, a reaction or a bonus action",
                        "{name: A, use: action, outcomes: release, modifiers: {speed: 5}}", "put them in an effect",
                        "{name: A, use: action, limit: {recharge: 7}, outcomes: release}", "from 2 to 6, not 7",
                        "{name: A, use: action, outcomes: {save: {ability: con, dc: 12}}}",
                                "Nothing hangs on this save",
                        "{name: A, use: action, outcomes: {attack: {attacks: Claw}}}", "names the attack \"Claw\"",
                        "{name: A, use: action, limit: {shared-with: A}, outcomes: release}", "has none of its own",
                        "{name: A, use: action, outcomes: {change-form: Bat}}", "names the form \"Bat\"")
                .forEach((feature, reason) -> assertThatThrownBy(
                                () -> FeatureCheck.verify(brute("- " + feature).statBlock()))
                        .hasMessageContaining(reason));
    }
}
