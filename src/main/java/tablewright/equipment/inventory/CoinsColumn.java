package tablewright.equipment.inventory;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import java.util.stream.Stream;
import org.hibernate.annotations.Immutable;
import tablewright.rules.wealth.Coins;

/** Stores coins as five whole numbers, copper first. */
@Converter(autoApply = true)
@Immutable
public class CoinsColumn implements AttributeConverter<Coins, String> {
    @Override
    public String convertToDatabaseColumn(Coins coins) {
        return coins.cp() + " " + coins.sp() + " " + coins.ep() + " " + coins.gp() + " " + coins.pp();
    }

    @Override
    public Coins convertToEntityAttribute(String column) {
        long[] counts =
                Stream.of(column.split(" ", -1)).mapToLong(Long::parseLong).toArray();
        return new Coins(counts[0], counts[1], counts[2], counts[3], counts[4]);
    }
}
