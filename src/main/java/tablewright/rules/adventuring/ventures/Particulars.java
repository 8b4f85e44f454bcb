package tablewright.rules.adventuring.ventures;

import java.util.Map;
import java.util.TreeMap;
import tablewright.rules.content.Keyed;

/** A venture's form as it was filled in, by the keys of its fields. Every value is already checked against its field. */
public record Particulars(Map<String, String> values) {
    /** The key of the kinds of difficult terrain. */
    public static final String TERRAIN = "terrain";

    public static final String DC = "dc";
    public static final String FEET = "feet";

    /** These values, and the usual one for each field that has none. */
    public static Particulars of(Venture venture, Map<String, String> filled) {
        var values = new TreeMap<String, String>();
        venture.fields().forEach(field -> values.put(field.key(), filled.getOrDefault(field.key(), field.usual())));
        return new Particulars(values);
    }

    /** Empty if it was left out. */
    public String text(String key) {
        return values.getOrDefault(key, "");
    }

    public boolean has(String key) {
        return !text(key).isEmpty();
    }

    /** 0 if it was left out. */
    public int number(String key) {
        return has(key) ? Integer.parseInt(text(key)) : 0;
    }

    public boolean isTicked(String key) {
        return number(key) > 0;
    }

    public <E extends Enum<E> & Keyed> E choice(String key, Class<E> type) {
        return Keyed.parse(type, key, text(key));
    }
}
