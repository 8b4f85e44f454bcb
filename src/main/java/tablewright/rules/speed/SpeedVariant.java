package tablewright.rules.speed;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Effect;
import tablewright.rules.speed.classes.SpeedClasses;
import tablewright.rules.speed.feats.SpeedFeats;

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
    public List<Chapter> chapters() {
        return List.of(new SpeedFeats(this), new SpeedClasses(this));
    }

    @Override
    public List<Option> options() {
        return Stream.concat(inFights().stream(), new ChosenSaves(this).options().stream())
                .toList();
    }

    private List<Option> inFights() {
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
                        "A shield has a speed, and its block dice reduce damage. A pavise or tower shield can be deployed.",
                        needsNoArmorClass),
                Option.from(
                        this,
                        Topic.WEAPON_PROPERTIES,
                        SpeedWeapons::new,
                        "With its optimal Strength, a two-handed weapon sweeps or makes a Precise Shot, and a heavy one knocks down. Crossbows need Strength to load, and can be supported."),
                Option.of(
                        this,
                        Topic.WEAPON_PROFICIENCY,
                        new WeaponStrength(),
                        "By Strength. Below a weapon's optimal score you add no proficiency bonus, and below its minimum you have disadvantage."),
                Option.of(
                        this,
                        Topic.ARMOR_PROFICIENCY,
                        new ArmorStrength(),
                        "By Strength. Anyone can wear any armor, and is 10 feet slower without the Strength that it asks for."));
    }

    @Override
    public List<Ruling> rulings() {
        return Stream.concat(Readings.RULINGS.stream(), Stream.of(Sweep.HOW_OFTEN))
                .toList();
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(Readings.NATURAL_WEAPONS);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.ofEntries(
                Map.entry("speed.ready-dodge", ReadyDodge.class),
                Map.entry("speed.raised-shield", RaisedShield.class),
                Map.entry("speed.in-front", InFront.class),
                Map.entry("speed.enduring", Enduring.class),
                Map.entry("speed.swept", Sweep.Swept.class),
                Map.entry("speed.unloaded", Unloaded.class),
                Map.entry("speed.supported", Supported.class),
                Map.entry("speed.tripod", Tripod.class),
                Map.entry("speed.deployed-shield", DeployedShield.class),
                Map.entry("speed.behind-shield", DeployedShield.Behind.class),
                Map.entry("speed.shield-handover", ShieldHandover.class));
    }
}
