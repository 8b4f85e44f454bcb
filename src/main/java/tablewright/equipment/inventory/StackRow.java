package tablewright.equipment.inventory;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Stack;

/** A stack's row. It is loaded as an entity only by a {@link Desk}; readers take a {@link Stored}. */
@Entity
@Table(name = "stack")
class StackRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long holderId;

    @Nullable
    Long inside;

    Goods goods;
    int quantity;

    @Column(name = "held_as")
    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    Stack.Position position = Stack.Position.CARRIED;

    boolean attuned;

    record Stored(
            long id,
            long holderId,
            @Nullable Long inside,
            Goods goods,
            int quantity,
            Stack.Position position,
            boolean attuned) {}

    Stored value() {
        return new Stored(id, holderId, inside, goods, quantity, position, attuned);
    }

    boolean isIdle() {
        return position == Stack.Position.CARRIED && !attuned;
    }

    boolean isIn(StackRow container) {
        return inside != null && inside == container.id;
    }
}
