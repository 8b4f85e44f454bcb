package tablewright.equipment.shops;

import org.jspecify.annotations.Nullable;

/**
 * Changes to a ware as they were typed. What is left out stays as it is.
 *
 * @param stock the single pieces on the shelf
 * @param price the shop's own for a bundle, such as {@code 2 gp 5 sp}; empty for the list price with the markup
 * @param identified whether customers are told what it is
 */
public record TypedWare(
        @Nullable String stock,
        @Nullable Boolean unlimited,
        @Nullable String price,
        @Nullable Boolean hidden,
        @Nullable Boolean identified) {}
