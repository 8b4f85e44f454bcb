package tablewright.equipment;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorColumn;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Inheritance;
import java.math.BigDecimal;
import java.util.List;
import org.hibernate.annotations.Immutable;

/** A row of the built-in catalog. Only import.sql writes these. */
@Entity
@Immutable
@Inheritance
@DiscriminatorColumn(name = "kind")
public abstract class Item {
    @Id
    String slug;

    @Column(insertable = false, updatable = false)
    String kind;

    String name;
    long costCopper;

    @Column(precision = 12, scale = 4)
    BigDecimal weightPounds;

    /** The Strength score that the Speed Variant asks for, or 0. */
    int minimumStrength;

    abstract List<Cell> cells(ItemColumns columns);

    /** Without trailing zeros or an exponent: 0.25, 10. */
    BigDecimal pounds() {
        return new BigDecimal(weightPounds.stripTrailingZeros().toPlainString());
    }
}
