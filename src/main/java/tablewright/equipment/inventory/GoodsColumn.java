package tablewright.equipment.inventory;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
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
    /** Most pages read every stack of the party's, and most stacks are of the same few things. */
    private static final LoadingCache<String, Goods> READ =
            Caffeine.newBuilder().maximumSize(5000).build(column -> StoredJson.read(column, Goods.class));

    @Override
    public @Nullable String convertToDatabaseColumn(@Nullable Goods goods) {
        return goods == null ? null : StoredJson.write(goods);
    }

    @Override
    public @Nullable Goods convertToEntityAttribute(@Nullable String column) {
        return column == null ? null : READ.get(column);
    }
}
