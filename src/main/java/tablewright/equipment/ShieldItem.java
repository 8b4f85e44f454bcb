package tablewright.equipment;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.content.Shield;
import tablewright.rules.dice.Dice;

@Entity
@DiscriminatorValue("shield")
public class ShieldItem extends Item {
    static final Comparator<ShieldItem> FASTEST_FIRST = Comparator.comparingInt(item -> -item.speed);

    int armorClass;
    int speed;
    String blockDice;
    boolean finesse;

    /** 0 if it cannot be planted in the ground. */
    int deployHitPoints;

    @Override
    List<Cell> cells(ItemColumns columns) {
        return columns.of(this);
    }

    public Shield toShield() {
        return new Shield(slug, name, armorClass, speed, Dice.parse(blockDice), minimumStrength, finesse);
    }
}
