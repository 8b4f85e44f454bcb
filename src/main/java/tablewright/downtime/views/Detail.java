package tablewright.downtime.views;

/** A labeled value. {@code aside} says more about it, and may be empty. */
public record Detail(String label, String value, String aside) {
    public static Detail of(String label, String value) {
        return new Detail(label, value, "");
    }
}
