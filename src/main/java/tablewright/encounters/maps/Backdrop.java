package tablewright.encounters.maps;

/**
 * A map's background image, and how it lies under the grid. All measures are in squares.
 *
 * @param image the key of the stored image
 * @param across the width of the image
 * @param down its height
 * @param left how far its left edge lies to the right of the grid's
 * @param top how far its top edge lies below the grid's
 */
public record Backdrop(String image, double across, double down, double left, double top) {}
