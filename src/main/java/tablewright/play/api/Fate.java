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
        var name = String.join("/", secret, roll.owner(), roll.question(), Integer.toString(roll.occurrence()));
        return new SplittableRandom(
                UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits());
    }
}
