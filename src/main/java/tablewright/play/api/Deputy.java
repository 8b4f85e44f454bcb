package tablewright.play.api;

import java.util.Optional;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;

/** Answers in a person's place, for a while. */
public interface Deputy {
    Deputy NOBODY = new Deputy() {
        @Override
        public <T extends Choice> Optional<T> answer(Combatant chooser, Question<T> question) {
            return Optional.empty();
        }
    };

    /** Empty if the question is none of its business. */
    <T extends Choice> Optional<T> answer(Combatant chooser, Question<T> question);
}
