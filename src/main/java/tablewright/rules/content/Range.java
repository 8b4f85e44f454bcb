package tablewright.rules.content;

/** Normal and long range in feet. They are equal for an attack that has only one range. */
public record Range(int normal, int maximum) {

    @Override
    public String toString() {
        return normal == maximum ? normal + " ft." : normal + "/" + maximum + " ft.";
    }
}
