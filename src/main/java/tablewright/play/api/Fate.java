package tablewright.play.api;

import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import tablewright.platform.api.Secrets;

/** Server dice that are settled before they are rolled: the same roll always shows the same faces. No player sees it. */
public record Fate(String secret) {
    public static Fate unknown() {
        return new Fate(Secrets.random());
    }

    public RandomGenerator diceFor(Answer.Key roll) {
        return diceFor(String.join("/", roll.owner(), roll.question(), Integer.toString(roll.occurrence())));
    }

    public RandomGenerator diceFor(String roll) {
        var name = (secret + "/" + roll).getBytes(StandardCharsets.UTF_8);
        return new SplittableRandom(UUID.nameUUIDFromBytes(name).getLeastSignificantBits());
    }
}
