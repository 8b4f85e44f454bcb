package tablewright.rules.downtime;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Combatant;

/**
 * The table of a forecast. Each kind of roll is dealt from a shuffled deck that holds every fall of its dice equally
 * often. A deck is far longer than one run, so a run cannot tell it from real dice, but over all the runs rare rolls
 * come up as often as they should, and averages settle much sooner.
 */
final class DealtDice extends BotTable {
    private static final int DECK = 8_000;
    private static final int MOST_RUNS = 32_000;
    private static final int MOST_ROLLS = 320_000;

    private final RandomGenerator random;
    private final List<Deck> decks = new ArrayList<>();
    private int runs;
    private int rolls;

    DealtDice(RandomGenerator random) {
        super(random);
        this.random = random;
    }

    /** Counts a run, unless there have been enough. */
    boolean anotherRun() {
        if (runs == MOST_RUNS || rolls >= MOST_ROLLS || (runs > 0 && rolls == 0)) {
            return false;
        }
        runs++;
        return true;
    }

    double mean(double sum) {
        return sum / runs;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        rolls++;
        for (int i = 0; i < decks.size(); i++) {
            var deck = decks.get(i);
            if (deck.faces.length == count && deck.sides == sides && deck.roller == roller) {
                return deck.deal();
            }
        }
        double falls = Math.pow(sides, count);
        if (falls > DECK) {
            return super.roll(roller, purpose, count, sides);
        }
        var deck = new Deck(roller, count, sides, DECK - DECK % (int) falls);
        decks.add(deck);
        return deck.deal();
    }

    private final class Deck {
        final Combatant roller;
        final int sides;
        final int[] faces;
        final int[] cards;
        int dealt;

        Deck(Combatant roller, int count, int sides, int size) {
            this.roller = roller;
            this.sides = sides;
            this.faces = new int[count];
            this.cards = IntStream.range(0, size).toArray();
        }

        /** Shuffles as it deals. A card's digits are the faces. */
        int[] deal() {
            int drawn = dealt + random.nextInt(cards.length - dealt);
            int card = cards[drawn];
            cards[drawn] = cards[dealt];
            cards[dealt] = card;
            dealt = (dealt + 1) % cards.length;
            for (int die = 0; die < faces.length; die++) {
                faces[die] = 1 + card % sides;
                card /= sides;
            }
            return faces;
        }
    }
}
