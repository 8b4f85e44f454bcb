package tablewright.equipment.shops;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import tablewright.rules.wealth.Terms;

/** A shop's row. It changes only under the lock of the campaign's inventories. */
@Entity
@Table(name = "shop")
class ShopRow {
    private static final int USUAL_BUY_BACK = 50;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Has the stock that is limited. */
    long holderId;

    String name;
    boolean opened;
    int markup;
    int buyBack = USUAL_BUY_BACK;

    Shop value() {
        return new Shop(id, campaignId, holderId, name, opened, new Terms(markup, buyBack));
    }
}
