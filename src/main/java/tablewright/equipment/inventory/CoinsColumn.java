package tablewright.equipment.inventory;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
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
        var counts = column.split(" ", -1);
        return new Coins(
                Long.parseLong(counts[0]),
                Long.parseLong(counts[1]),
                Long.parseLong(counts[2]),
                Long.parseLong(counts[3]),
                Long.parseLong(counts[4]));
    }
}
