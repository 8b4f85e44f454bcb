package tablewright.rules.speed;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Effect;

public final class SpeedVariant implements Document {

    @Override
    public String key() {
        return "speed";
    }

    @Override
    public String title() {
        return "Speed Variant";
    }

    @Override
    public String summary() {
        return "Defenders dodge, parry or block in a contest of speed, and armor reduces damage.";
    }

    @Override
    public List<Option> options() {
        var needsNoArmorClass = new Option.Requirement(
                Topic.DEFENSE, List.of(key(), "acless"), "it gives no Armor Class, and that defense needs one");
        return List.of(
                Option.from(
                        this,
                        Topic.DEFENSE,
                        settings -> new SpeedDefense(new Readings(settings)),
                        "The defender may dodge, dive, parry or block in a contest of speed. The attack roll is against an Accuracy Check set by size."),
                Option.of(
                        this,
                        Topic.ARMOR,
                        new ReducingArmor(),
                        "Armor reduces bludgeoning, piercing and slashing damage.",
                        needsNoArmorClass),
                Option.of(
                        this,
                        Topic.SHIELDS,
                        new BlockingShields(),
                        "A shield has a speed, and its block dice reduce damage.",
                        needsNoArmorClass),
                Option.of(
                        this,
                        Topic.WEAPON_PROPERTIES,
                        HeavyStrike.FOR_WIELDERS,
                        "A heavy melee weapon can make a heavy strike: disadvantage, for its highest damage and a chance to knock prone."));
    }

    @Override
    public List<Ruling> rulings() {
        return Readings.RULINGS;
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(Readings.NATURAL_WEAPONS);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "speed.ready-dodge", ReadyDodge.class,
                "speed.raised-shield", RaisedShield.class,
                "speed.in-front", InFront.class,
                "speed.enduring", Enduring.class);
    }
}
