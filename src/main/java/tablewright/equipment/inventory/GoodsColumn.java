package tablewright.equipment.inventory;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.play.api.StoredJson;

/** Stores goods as JSON. */
@Converter(autoApply = true)
@Immutable
public class GoodsColumn implements AttributeConverter<Goods, String> {
    @Override
    public @Nullable String convertToDatabaseColumn(@Nullable Goods goods) {
        return goods == null ? null : StoredJson.write(goods);
    }

    @Override
    public @Nullable Goods convertToEntityAttribute(@Nullable String column) {
        return column == null ? null : StoredJson.read(column, Goods.class);
    }
}
