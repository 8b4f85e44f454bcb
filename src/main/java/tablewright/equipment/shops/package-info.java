/** Shops: what the DM stocks, and what players buy and sell. */
@NullMarked
package tablewright.equipment.shops;

import org.jspecify.annotations.NullMarked;
