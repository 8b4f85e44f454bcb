package tablewright.equipment.inventory;

import tablewright.equipment.api.Goods;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.StoredJson;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import org.hibernate.annotations.Immutable;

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
