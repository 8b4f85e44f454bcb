package tablewright.characters.adventuring;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;

/** Reads a venture's form as people type it. */
final class TypedParticulars {
    private static final int LONGEST = 60;

    private TypedParticulars() {}

    static Particulars read(Venture venture, Map<String, String> typed) {
        var fields = venture.fields();
        var keys = fields.stream().map(Field::key).toList();
        for (String key : typed.keySet()) {
            if (!keys.contains(key)) {
                throw Refusal.badInput("“" + venture.title() + "” does not ask for “"
                        + Fields.optionalText("A field's name", key, LONGEST) + "”. It asks for: "
                        + String.join(", ", keys) + ".");
            }
        }
        var values = new HashMap<String, String>();
        for (var field : fields) {
            String text = typed.get(field.key());
            if (text != null) values.put(field.key(), read(field, text));
        }
        return Particulars.of(venture, values);
    }

    private static String read(Field field, String typed) {
        return switch (field.kind()) {
            case NUMBER -> number(field, typed);
            case CHOICE -> field.chosen(Fields.text(field.label(), typed, LONGEST));
            case TICK -> tick(field, Fields.optionalText(field.label(), typed, LONGEST));
            case TEXT -> Fields.optionalText(field.label(), typed, field.most());
            case COMPANION -> Fields.optionalText(field.label(), typed, LONGEST);
        };
    }

    private static String number(Field field, String typed) {
        String bare = typed.replaceFirst("(?i)(?<=\\d)\\s*(minutes?|min|hours?|days?|rounds?|pounds?)\\.?\\s*$", "");
        boolean sameUnit = bare.equals(typed) || isInItsOwnUnit(field, typed.substring(bare.length()));
        var number = Fields.optionalWholeNumber(field.label(), sameUnit ? bare : typed, field.least(), field.most());
        if (number.isPresent()) return Integer.toString(number.getAsInt());
        if (field.usual().isEmpty() || field.least() == 0) return "";
        throw Refusal.badInput(field.label() + " is required.");
    }

    /** So that 2 hours is not taken for 2 minutes. */
    private static boolean isInItsOwnUnit(Field field, String unit) {
        String word = unit.strip().replace(".", "").toLowerCase(Locale.ROOT);
        return field.key().startsWith(word);
    }

    private static String tick(Field field, String typed) {
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case "1", "true", "yes" -> "1";
            case "", "0", "false", "no" -> "0";
            default -> throw Refusal.badInput("“" + field.label() + "” must be true or false.");
        };
    }
}
