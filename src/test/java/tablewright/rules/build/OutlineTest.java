package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Talent;

class OutlineTest {
    /** The options come from a walk of their own, so it must choose as the character's did. */
    @ParameterizedTest
    @ValueSource(strings = {"standard", "all"})
    void theListedChoicesAreThoseThatTheCharacterHas(String preset) {
        var library = Built.library(RuleBook.preset(preset).choices());
        var random = new Random(7);
        for (var characterClass : library.all(Talent.Kind.CLASS)) {
            var facts = Built.of(characterClass.key(), 12).under(preset).facts();
            for (var decision : library.outline(facts).decisions()) {
                if (decision.options().isEmpty() || random.nextBoolean()) continue;
                var option =
                        decision.options().get(random.nextInt(decision.options().size()));
                facts = facts.with(facts.build().withAnswer(decision.id(), List.of(option.key())));
            }

            var outline = library.outline(facts);

            assertThat(outline.open().stream().map(Decision::summary)).containsExactlyElementsOf(outline.owed());
            for (var decision : outline.decisions()) {
                if (decision.kind() == ChoiceKind.SPELL)
                    assertThat(outline.spellKeys()).containsAll(decision.picked());
                if (List.of(ChoiceKind.OPTION, ChoiceKind.STYLE, ChoiceKind.SUBCLASS)
                        .contains(decision.kind())) {
                    assertThat(decision.picked()).allMatch(outline::has);
                }
            }
        }
    }
}
