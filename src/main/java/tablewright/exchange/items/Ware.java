package tablewright.exchange.items;

import java.util.EnumMap;
import java.util.Map;

/** An item in the words of its file, whatever the format. */
public final class Ware {
    private final Map<Detail, String> details = new EnumMap<>(Detail.class);
    private final String place;

    /** {@code place} is its row in a spreadsheet, or empty. */
    public Ware(String place) {
        this.place = place;
    }

    /** Adds to what it says already. Blank text says nothing. */
    public Ware with(Detail detail, String text) {
        String joint = detail == Detail.DESCRIPTION ? "\n\n" : ", ";
        if (!text.isBlank()) details.merge(detail, text.strip(), (first, second) -> first + joint + second);
        return this;
    }

    public String get(Detail detail) {
        return details.getOrDefault(detail, "");
    }

    public String name() {
        return get(Detail.NAME);
    }

    public String place() {
        return place;
    }
}
