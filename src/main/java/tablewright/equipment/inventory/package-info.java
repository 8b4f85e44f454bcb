/** Who holds which coins and items, and the ledger of their movements. */
@NullMarked
package tablewright.equipment.inventory;

import org.jspecify.annotations.NullMarked;
