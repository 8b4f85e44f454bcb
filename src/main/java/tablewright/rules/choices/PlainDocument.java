package tablewright.rules.choices;

/** A part of plain 5e. */
public interface PlainDocument extends Document {
    @Override
    default String key() {
        return RuleChoices.PLAIN;
    }

    @Override
    default String title() {
        return "Plain 5e";
    }
}
