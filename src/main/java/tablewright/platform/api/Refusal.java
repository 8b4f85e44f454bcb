package tablewright.platform.api;

/** A request that is turned down, with a message for the person who made it. Throwing it rolls the work back. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    private Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static Refusal badInput(String message) {
        return new Refusal(400, message);
    }

    public static Refusal unauthorized(String message) {
        return new Refusal(401, message);
    }

    public static Refusal forbidden(String message) {
        return new Refusal(403, message);
    }

    public static Refusal notFound(String message) {
        return new Refusal(404, message);
    }

    public static Refusal conflict(String message) {
        return new Refusal(409, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(413, message);
    }

    public static Refusal tooOften(String message) {
        return new Refusal(429, message);
    }

    /** The HTTP status that it is answered with. */
    public int status() {
        return status;
    }
}
