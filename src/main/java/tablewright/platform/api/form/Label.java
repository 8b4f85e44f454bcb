package tablewright.platform.api.form;

import org.jspecify.annotations.Nullable;

/**
 * How a field is put to a DM. All of it is optional.
 *
 * @param example a placeholder; for a choice, what leaving it blank means
 * @param item what the button that adds a row calls one
 * @param key the label of a map's keys
 * @param value the label of its values
 * @param start what it holds in a new row; for a list, any text gives it a first row
 * @param suggest the id of a datalist on the page
 * @param catalog the catalog, such as that of weapons, whose key it holds
 * @param rare whether it is folded away while it is empty
 * @param folded whether each row is folded to its headline
 * @param picked whether its button asks what to add, as that of a list of words does
 * @param headline whether its value is part of the headline of its row
 * @param prose whether it takes sentences
 */
public record Label(
        String text,
        String hint,
        String example,
        String item,
        @Nullable Label key,
        @Nullable Label value,
        String start,
        String suggest,
        String catalog,
        boolean rare,
        boolean folded,
        boolean picked,
        boolean headline,
        boolean prose) {

    public static Label of(String text, String hint) {
        return new Label(text, hint, "", "", null, null, "", "", "", false, false, false, false, false);
    }

    Label called(String other) {
        return new Label(
                other, hint, example, item, key, value, start, suggest, catalog, rare, folded, picked, headline, prose);
    }

    /** For what stands in one of its rows. */
    Label ofRow() {
        return new Label(
                noun(), "", example, "", null, null, start, suggest, catalog, false, false, false, headline, prose);
    }

    public String noun() {
        return item.isEmpty() ? text : item;
    }
}
