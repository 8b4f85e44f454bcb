package tablewright.equipment.shops;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;

/** One line of a shop's price list. How many pieces are left is for the shop's holder to say. */
@Entity
@Table(name = "shop_ware")
class WareRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long shopId;
    Goods goods;
    boolean unlimited;

    /** Null while it is hidden or not as the catalog has it. */
    @Nullable
    Boolean hidden;

    /** The shop's own price for a bundle. */
    @Nullable
    Long priceCopper;
}
