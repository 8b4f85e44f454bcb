package tablewright.rules.block;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.effects.NamedCondition;

public final class BlockRules implements Document {
    public static final String POOL = "block-pool";
    public static final String MANEUVERS = "weapon-maneuvers";

    static final Ruling NO_CHECK = new Ruling(
            "block.check",
            "Does a block point need a check?",
            "Yes: the point is spent, and the check decides.",
            "Only against a critical hit, with disadvantage. Otherwise it always works.");
    static final Ruling LONG_REST_ONLY = new Ruling(
            "block.rest", "Which rest restores block points?", "A short or a long rest.", "Only a long rest.");
    static final Ruling EVERY_CREATURE = new Ruling(
            "block.who",
            "Who has block points?",
            "Characters, and creatures that the DM gives some.",
            "Every creature.");
    static final Ruling HINTS = new Ruling(
            "block.hints",
            "Hints beside a block point",
            "The question shows the damage to expect with the point and without it.",
            "No hints are shown.");

    @Override
    public String key() {
        return "block";
    }

    @Override
    public String title() {
        return "Block";
    }

    @Override
    public String summary() {
        return "Characters have a pool of block points, each a chance to negate one hit.";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.from(
                this,
                Topic.WEAPON_PROFICIENCY,
                WeaponGroups::new,
                "By group, such as light blades or crossbows. Outside your groups you add no proficiency bonus."));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(
                        POOL,
                        "Block points",
                        "Dexterity, armor and shield give points. Spend one on a hit, and a check negates its damage.",
                        BlockPool::new),
                AddOn.of(
                                MANEUVERS,
                                "Weapon maneuvers",
                                "Each group of weapons has a maneuver, such as a feint or a trip, which an attack gains for a bonus action or a hit die.",
                                WeaponManeuvers::new,
                                new Option.Requirement(
                                        Topic.WEAPON_PROFICIENCY,
                                        List.of(key()),
                                        "each maneuver belongs to a group of weapons"))
                        .needs(POOL));
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(NO_CHECK, LONG_REST_ONLY, EVERY_CREATURE, HINTS);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(GearPoints.ARMOR, GearPoints.SHIELDS, WeaponGroups.TABLE, Maneuver.FIGURES);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "block.named-condition",
                NamedCondition.class,
                "block.points",
                BlockPoints.class,
                "block.temporary",
                TemporaryBlock.class,
                "block.dazed",
                Maneuvering.Dazed.class,
                "block.pinned",
                Maneuvering.Pinned.class,
                "block.rattled",
                Maneuvering.Rattled.class);
    }
}
