package tablewright.equipment.inventory;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import tablewright.equipment.api.Holder;
import tablewright.rules.wealth.Coins;

/** A holder's row. It is loaded as an entity only by a {@link Desk}. */
@Entity
@Table(name = "holder")
class HolderRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    Holder.Kind kind;

    String name;
    boolean shared;
    String itemKey = "";
    Coins coins = Coins.NONE;
    boolean closed;

    Holder value() {
        return new Holder(id, campaignId, kind, name, shared, itemKey, coins);
    }

    /** For refusals. Players take loot, and must not learn what the DM calls it. */
    String spokenName() {
        return kind == Holder.Kind.LOOT ? "The loot" : name;
    }
}
