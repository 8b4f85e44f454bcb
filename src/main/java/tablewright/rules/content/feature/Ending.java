package tablewright.rules.content.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** A way in which an effect ends. An effect with none stays after the fight, until the DM removes it. */
public sealed interface Ending {
    /** "It" is the creature whose feature made the effect, and the target is the one who bears it. */
    enum Event implements Keyed {
        END_OF_THIS_TURN("this turn ends"),
        START_OF_ITS_NEXT_TURN("this creature's next turn starts"),
        END_OF_ITS_NEXT_TURN("this creature's next turn ends"),
        START_OF_TARGETS_NEXT_TURN("the target's next turn starts"),
        END_OF_TARGETS_NEXT_TURN("the target's next turn ends"),
        TARGETS_FIRST_TURN_OF_NEXT_ROUND("the target's first turn of the next round starts"),
        TARGET_IS_DAMAGED("the target takes damage"),
        TARGET_IS_HEALED("the target is healed"),
        TARGET_ATTACKS("the target attacks or casts a spell"),
        TARGET_ROLLS_AN_ATTACK("the target attacks"),
        TARGET_DOES_HARM("the target attacks or casts a spell on an enemy"),
        TARGET_IS_ATTACKED("the target is attacked"),
        TARGET_HITS("the target hits with a weapon"),
        TARGET_SAVES("the target rolls a save"),
        TARGET_MAKES_A_CHECK("the target rolls an ability check"),
        TARGET_RESTS("the target finishes a rest"),
        IT_IS_INCAPACITATED("this creature is incapacitated"),
        IT_DIES("this creature dies"),
        USED_AGAIN("this is used again");

        private final String clause;

        Event(String clause) {
            this.clause = clause;
        }

        public String clause() {
            return clause;
        }
    }

    @Word(key = "at", help = "It ends when this happens.")
    record At(Event event) implements Ending {
        public At {
            Checks.given(event, "what ends it");
        }
    }

    @Word(key = "rounds", help = "It ends after so many rounds. A minute is 10.")
    record Rounds(int count) implements Ending {
        public Rounds {
            Checks.between(count, 1, 1_000_000, "The number of rounds");
        }
    }

    @Word(key = "rolled-rounds", help = "It ends after as many rounds as these dice show.")
    record RolledRounds(Dice count) implements Ending {
        public RolledRounds {
            Checks.given(count, "the dice");
        }
    }

    /**
     * With outcomes for a failure, they take the effect's place.
     *
     * @param ability for an effect that no save caused, or that another ends; the DC is the spell save DC
     * @param times how many successes end it, and how many failures bring the outcomes; 1 if left out
     */
    @Word(key = "save", help = "The target repeats the save at the end of each of its turns, or when it is damaged.")
    record RepeatedSave(
            boolean whenDamaged,
            boolean disadvantage,
            List<Outcome> failure,
            @Nullable Ability ability,
            boolean advantage,
            int times)
            implements Ending {
        public RepeatedSave {
            Checks.between(times, 0, 10, "The number of saves");
            times = Math.max(1, times);
            failure = Checks.list(failure, "outcomes");
        }
    }

    @Word(key = "concentration", help = "It ends if the creature is incapacitated, or is damaged and fails a save.")
    record Concentration() implements Ending {}

    /** A check with no DC is against the creature's spell save DC. */
    @Word(key = "action", help = "The target, or a creature beside it, ends it with an action and any check named.")
    record ByAction(@Nullable Ability ability, @Nullable Skill skill, int dc) implements Ending {
        public ByAction {
            Checks.difficulty(dc, 0);
            if (dc > 0 && ability == null && skill == null) {
                throw new BadInput("Give the ability or skill for the DC " + dc + " check.");
            }
        }
    }
}
