package tablewright.rules.content.feature;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An outcome that moves the creature or its target. */
public sealed interface Motion extends Outcome {
    @Word(key = "push", help = "The target is pushed away from it.")
    record Push(int feet, int perModifier) implements Motion {
        public Push {
            Checks.feet(feet, 5, "The distance");
            Checks.feet(perModifier, 0, "The distance for each point of the spellcasting modifier");
        }

        public Push(int feet) {
            this(feet, 0);
        }
    }

    @Word(key = "pull", help = "The target is pulled toward it.")
    record Pull(int feet) implements Motion {
        public Pull {
            Checks.feet(feet, 5, "The distance");
        }
    }

    @Word(key = "move", help = "It moves up to its speed, or half of it, or so many feet.")
    record Move(boolean halfSpeed, int feet, boolean unprovoking) implements Motion {
        public Move {
            Checks.feet(feet, 0, "The distance");
        }
    }

    /** With a {@code passenger}, an ally beside it that is at most so many sizes larger can come along. */
    @Word(key = "teleport", help = "It teleports to a free space.")
    record Teleport(int feet, @Nullable Integer passenger) implements Motion {
        public Teleport {
            Checks.between(Objects.requireNonNullElse(passenger, 0), 0, 5, "The sizes by which a passenger is larger");
            Checks.feet(feet, 5, "The distance");
        }
    }
}
