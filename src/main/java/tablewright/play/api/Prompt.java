package tablewright.play.api;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.geometry.Square;

/** A question that waits for a person: a decision among {@code options}, or a roll of real {@code dice}. */
public record Prompt(
        Answer.Key key,
        boolean forDm,
        String text,
        List<Offer> options,
        @Nullable Term dice) {
    private static final Pattern BETWEEN_FACES = Pattern.compile("[\\s,;+]+");

    private static final int MOST_LISTED = 30;

    /** {@code square} is where on the map it is chosen, if anywhere. */
    public record Offer(
            String key,
            String label,
            String hint,
            String group,
            @Nullable Square square) {

        public static Offer of(Choice choice) {
            return new Offer(choice.key(), choice.label(), choice.hint(), choice.group(), choice.square());
        }

        Offer advised(String advice) {
            return advice.isEmpty()
                    ? this
                    : new Offer(key, label, advice + (hint.isEmpty() ? "" : " · " + hint), group, square);
        }

        private boolean isAt(String typed) {
            return square != null && square.label().equalsIgnoreCase(typed);
        }
    }

    /** Throws {@link BadInput} unless it is the key of an option, or the name of the square that one is on. */
    public Answer decide(String choice) {
        if (dice != null) {
            throw new BadInput("This question needs a roll of " + dice.notation() + ", not a choice.");
        }
        return Stream.concat(
                        options.stream().filter(offer -> offer.key().equalsIgnoreCase(choice.strip())),
                        options.stream().filter(offer -> offer.isAt(choice.replace(" ", ""))))
                .map(offer -> new Answer(key, offer.key(), List.of(), true))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + choice + "\" is not one of the options"
                        + (options.size() > MOST_LISTED
                                ? "."
                                : options.stream().map(Offer::key).collect(Collectors.joining(", ", ": ", ".")))));
    }

    /** Reads what each die shows, and throws {@link BadInput} for faces that these dice cannot show. */
    public Answer read(String typed) {
        var asked = askedDice();
        var faces = BETWEEN_FACES
                .splitAsStream(typed)
                .filter(face -> !face.isEmpty())
                .toList();
        if (faces.size() != asked.count()) {
            throw new BadInput(
                    asked.count() == 1
                            ? "Type the one number that the d" + asked.sides() + " shows."
                            : "Type each of the " + asked.count() + " dice by itself, without adding them up.");
        }
        return new Answer(
                key,
                asked.notation(),
                faces.stream().map(face -> face(face, asked)).toList(),
                true);
    }

    /** For somebody who usually types dice, and this time would rather not. */
    public Answer roll(RandomGenerator random) {
        var asked = askedDice();
        return new Answer(
                key,
                asked.notation(),
                random.ints(asked.count(), 1, asked.sides() + 1).boxed().toList(),
                true);
    }

    private Term askedDice() {
        if (dice == null) {
            throw new BadInput("This question needs a choice, not dice.");
        }
        return dice;
    }

    /** A ten-sided die shows its 10 as 0. */
    private static int face(String typed, Term dice) {
        int face = typed.matches("\\d{1,4}") ? Integer.parseInt(typed) : -1;
        if (face == 0 && dice.sides() == 10) {
            return 10;
        }
        if (face < 1 || face > dice.sides()) {
            throw new BadInput("A d" + dice.sides() + " shows 1 to " + dice.sides() + ", not \"" + typed
                    + "\". Type the die alone, without its bonus.");
        }
        return face;
    }
}
