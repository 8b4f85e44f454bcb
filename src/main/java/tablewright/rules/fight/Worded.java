package tablewright.rules.fight;

/** A choice whose words never change, as those of an enum's constants. */
public interface Worded extends Choice {
    record Words(String key, String label, String hint) {}

    Words words();

    @Override
    default String key() {
        return words().key();
    }

    @Override
    default String label() {
        return words().label();
    }

    @Override
    default String hint() {
        return words().hint();
    }
}
