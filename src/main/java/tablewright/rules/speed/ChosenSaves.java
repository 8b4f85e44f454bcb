package tablewright.rules.speed;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.build.BuildRule;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.paper.PaperCharacter;

/** "Saving Throws": a character picks any three, in place of the two of its first class. */
record ChosenSaves(Document document) implements Chapter {
    private static final int COUNT = 3;
    private static final List<String> USUAL = List.of("con", "dex", "wis");

    @Override
    public List<Option> options() {
        return List.of(Option.of(
                document,
                Topic.SAVES,
                new AnyThree(),
                "One d20. A character is proficient in any three saves of its choice."));
    }

    private record AnyThree() implements BuildRule {
        @Override
        public List<Grant> rewrite(Talent giver, boolean firstClass, List<Grant> gives) {
            if (!firstClass) return gives;
            var ofClass = gives.stream()
                    .flatMap(it -> it instanceof Grant.Saves saves ? saves.abilities().stream() : Stream.empty())
                    .map(Ability::key);
            var choice = choice(COUNT, Stream.concat(ofClass, USUAL.stream()).toList());
            return Stream.concat(gives.stream().filter(it -> !(it instanceof Grant.Saves)), Stream.of(choice))
                    .toList();
        }

        @Override
        public List<Grant.Choose> asksOfPaper(PaperCharacter typed) {
            return List.of(choice(COUNT - typed.training().saves().size(), USUAL));
        }

        private static Grant.Choose choice(int count, List<String> usual) {
            return Grant.Choose.of(ChoiceKind.SAVE, count, List.of(), usual, "Saving throws");
        }
    }
}
