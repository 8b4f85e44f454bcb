package tablewright.rules.dice;

/** Something that a person typed or asked for cannot be used. The message is written for that person. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }
}
