package tablewright.rules.choices;

import java.util.List;
import tablewright.rules.fight.AdvantageRule;
import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.CriticalRule;
import tablewright.rules.fight.DefenseRules;
import tablewright.rules.fight.DyingRule;
import tablewright.rules.fight.ManeuverRules;
import tablewright.rules.fight.TurnStructure;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.InitiativeRule;
import tablewright.rules.sheet.ShieldRules;

/** A part of the game for which a campaign picks exactly one option, which implements {@code type}. */
public record Topic<T>(String key, String name, Class<T> type) {
    public static final Topic<DefenseRules> DEFENSE = new Topic<>("defense", "Defense", DefenseRules.class);
    public static final Topic<ArmorRules> ARMOR = new Topic<>("armor", "Armor", ArmorRules.class);
    public static final Topic<ShieldRules> SHIELDS = new Topic<>("shields", "Shields", ShieldRules.class);
    public static final Topic<TurnStructure> TURNS = new Topic<>("turns", "Turn structure", TurnStructure.class);
    public static final Topic<InitiativeRule> INITIATIVE =
            new Topic<>("initiative", "Initiative ability", InitiativeRule.class);
    public static final Topic<AttackDie> ATTACK_D20 = new Topic<>("attack-d20", "Attack d20", AttackDie.class);
    public static final Topic<AdvantageRule> ADVANTAGE = new Topic<>("advantage", "Advantage", AdvantageRule.class);
    public static final Topic<CriticalRule> CRITICALS = new Topic<>("criticals", "Critical hits", CriticalRule.class);
    public static final Topic<DyingRule> DYING = new Topic<>("dying", "Dying", DyingRule.class);

    public static final Topic<Object> SAVES = new Topic<>("saves", "Saving throws", Object.class);
    public static final Topic<Adjustment> HIT_POINTS = new Topic<>("hit-points", "Hit points", Adjustment.class);
    public static final Topic<Adjustment> WALKING_SPEED =
            new Topic<>("walking-speed", "Walking speed", Adjustment.class);
    public static final Topic<Object> WEAPON_PROPERTIES =
            new Topic<>("weapon-properties", "Weapon properties", Object.class);
    public static final Topic<Object> WEAPON_PROFICIENCY =
            new Topic<>("weapon-proficiency", "Weapon proficiency", Object.class);
    public static final Topic<Adjustment> ARMOR_PROFICIENCY =
            new Topic<>("armor-proficiency", "Armor proficiency", Adjustment.class);
    public static final Topic<ManeuverRules> MANEUVERS =
            new Topic<>("maneuvers", "Grapple, shove, disarm and sunder", ManeuverRules.class);

    public static final Topic<Adjustment> ENCUMBRANCE = new Topic<>("encumbrance", "Encumbrance", Adjustment.class);

    /** Those that the engine's core asks about. Any other topic is declared beside its interface. */
    public static final List<Topic<?>> CORE = List.of(
            DEFENSE,
            ARMOR,
            SHIELDS,
            TURNS,
            INITIATIVE,
            ATTACK_D20,
            ADVANTAGE,
            CRITICALS,
            SAVES,
            HIT_POINTS,
            DYING,
            WALKING_SPEED,
            WEAPON_PROPERTIES,
            WEAPON_PROFICIENCY,
            ARMOR_PROFICIENCY,
            MANEUVERS,
            ENCUMBRANCE);
}
