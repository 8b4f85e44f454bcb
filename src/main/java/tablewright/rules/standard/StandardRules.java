package tablewright.rules.standard;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.fight.effects.Disengaged;
import tablewright.rules.fight.effects.Distracted;
import tablewright.rules.fight.effects.DoubledSpeed;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.effects.Readied;
import tablewright.rules.fight.effects.Surprised;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.ShieldRules;
import tablewright.rules.sheet.WeaponProficiency;
import tablewright.rules.supplies.Ammunition;
import tablewright.rules.supplies.HealersKit;
import tablewright.rules.supplies.ThrownWeapons;

public final class StandardRules implements PlainDocument {

    @Override
    public String summary() {
        return "The 2014 rules, with no house rule.";
    }

    @Override
    public List<Option> options() {
        var needsArmorClass = new Option.Requirement(
                Topic.DEFENSE, List.of(key()), "it adds to Armor Class, and that defense has none");
        return List.of(
                Option.of(this, Topic.DEFENSE, new ArmorClassDefense(), "An attack roll against Armor Class."),
                Option.of(this, Topic.ARMOR, new ArmorRules() {}, "Armor sets Armor Class.", needsArmorClass),
                Option.of(this, Topic.SHIELDS, new ShieldRules() {}, "A shield adds to Armor Class.", needsArmorClass),
                Option.of(this, Topic.TURNS, new OneTurnARound(), "One turn a round: move, action and bonus action."),
                Option.of(this, Topic.INITIATIVE, creature -> Ability.DEX, "A Dexterity check."),
                Option.of(
                        this, Topic.ATTACK_D20, new SingleD20(), "One d20. A natural 1 misses and a natural 20 hits."),
                Option.of(
                        this,
                        Topic.ADVANTAGE,
                        StandardRules::netAdvantage,
                        "It does not stack, and any disadvantage cancels all of it."),
                Option.of(this, Topic.CRITICALS, new DoubledDice(), "A natural 20 doubles the damage dice."),
                Option.of(this, Topic.DYING, new DeathSaves(), "Death saves: three successes or three failures."),
                Option.of(
                        this,
                        Topic.SAVES,
                        Adjustment.NONE,
                        "One d20, with proficiency in the saves that a class or stat block lists."),
                Option.of(
                        this,
                        Topic.ARMOR_PROFICIENCY,
                        new HeavyArmor(),
                        "By class: other armor gives disadvantage on Strength and Dexterity rolls, and stops spells."
                                + " Heavy armor costs 10 feet of speed without the Strength that it lists."),
                Option.of(this, Topic.HIT_POINTS, Adjustment.NONE, "Constitution counts for every level or hit die."),
                Option.of(this, Topic.WALKING_SPEED, Adjustment.NONE, "Set by race or stat block."),
                Option.of(
                        this,
                        Topic.WEAPON_PROPERTIES,
                        new HeavyWeapons(),
                        "Finesse, light, heavy, versatile, loading, and the lance and the net."),
                Option.of(
                        this,
                        Topic.WEAPON_PROFICIENCY,
                        WeaponProficiency.BY_CATEGORY,
                        "Simple and martial weapons. An attack with a weapon that was not learned adds no proficiency bonus."));
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(new TableRulings(), new SpecialGear());
    }

    private static int netAdvantage(Edge edge) {
        return Integer.signum(edge.advantages()) - Integer.signum(edge.disadvantages());
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.ofEntries(
                Map.entry("ammunition", Ammunition.class),
                Map.entry("healers-kit", HealersKit.class),
                Map.entry("thrown-weapons", ThrownWeapons.class),
                Map.entry("condition", Afflicted.class),
                Map.entry("circumstance", Circumstance.class),
                Map.entry("disengaged", Disengaged.class),
                Map.entry("distracted", Distracted.class),
                Map.entry("dodging", Dodging.class),
                Map.entry("doubled-speed", DoubledSpeed.class),
                Map.entry("dropped", Dropped.class),
                Map.entry("held", Held.class),
                Map.entry("hiding", Hiding.class),
                Map.entry("netted", Netted.class),
                Map.entry("readied", Readied.class),
                Map.entry("surprised", Surprised.class));
    }
}
