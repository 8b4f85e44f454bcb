package tablewright.rules.bots;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Defending;

/** Takes one defense against attack after attack, accepts every tie, and declines whatever else is offered. */
final class SparringTable implements Table {
    /**
     * From one attack to the next, each of its first dice steps around by the root of a prime. That covers the ways in
     * which they can fall more evenly than chance does, so a mean settles in far fewer attacks.
     */
    private static final double[] STEPS = IntStream.of(2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53)
            .mapToDouble(Math::sqrt)
            .toArray();

    /** So many attacks show every defense that is on offer. */
    private static final int SURVEY = 500;

    private final String defense;
    private final RandomGenerator random = new SplittableRandom(1);
    private final Set<String> offered = new LinkedHashSet<>();
    private boolean couldDecline = true;
    private int attacks;
    private int place;
    private int rolled;

    SparringTable(String defense) {
        this.defense = defense;
    }

    void startAttack() {
        attacks++;
        place = 0;
    }

    int diceRolled() {
        return rolled;
    }

    /** By their standing keys, apart from having none. */
    Set<String> defensesOffered() {
        return offered;
    }

    boolean couldDecline() {
        return couldDecline;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces = new int[count];
        for (int i = 0; i < count; i++, place++, rolled++) {
            double turn = place < STEPS.length ? attacks * STEPS[place] : random.nextDouble();
            faces[i] = 1 + (int) (sides * (turn - Math.floor(turn)));
        }
        return faces;
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        var none = question instanceof Defending<T> defending ? defending.none() : null;
        if (question instanceof Defending && attacks <= SURVEY) {
            couldDecline &= none != null;
            question.options().stream()
                    .filter(it -> !it.equals(none) && it.group().isEmpty())
                    .forEach(it -> offered.add(it.standingKey()));
        }
        String wanted = question instanceof Defending ? defense : "no";
        for (T option : question.options()) {
            if (option.standingKey().equals(wanted)) {
                return option;
            }
        }
        return none != null ? none : question.favored();
    }
}
