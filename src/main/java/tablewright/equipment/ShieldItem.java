package tablewright.equipment;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import tablewright.rules.content.Shield;
import tablewright.rules.dice.Dice;

@Entity
@DiscriminatorValue("shield")
public class ShieldItem extends Item {
    int armorClass;
    int speed;
    String blockDice;
    boolean finesse;

    /** 0 if it cannot be planted in the ground. */
    int deployHitPoints;

    public Shield toShield() {
        return new Shield(slug, name, armorClass, speed, Dice.parse(blockDice), minimumStrength, finesse);
    }
}
