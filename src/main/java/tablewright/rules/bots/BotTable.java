package tablewright.rules.bots;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;

/** Bots on every side and dice from a generator: the same seed plays the same fight. One thread uses it at a time. */
public class BotTable implements Table {
    private final RandomGenerator random;
    private final Styles styles;
    private int[] faces = new int[8];

    public BotTable(RandomGenerator random) {
        this(random, Styles.USUAL);
    }

    public BotTable(RandomGenerator random, Styles styles) {
        this.random = random;
        this.styles = styles;
    }

    public static BotTable seeded(long seed) {
        return new BotTable(new SplittableRandom(seed));
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        if (count > faces.length) {
            faces = new int[count];
        }
        for (int i = 0; i < count; i++) {
            faces[i] = 1 + random.nextInt(sides);
        }
        return faces;
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        return Bot.answer(question, styles.of(chooser.side()));
    }
}
