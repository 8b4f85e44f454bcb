package tablewright.rules.content.feature;

import tablewright.rules.content.Keyed;

/** Something that is true or not of a creature, its target, or the attack or effect in hand. */
public enum Fact implements Keyed {
    MELEE("it is a melee attack", "it is not a melee attack", false),
    WEAPON_ATTACK("it is a weapon attack", "it is not a weapon attack", false),
    STRENGTH_ATTACK("the attack uses Strength", "the attack does not use Strength", false),
    FINESSE("it is a finesse weapon", "it is not a finesse weapon", false),
    RANGED_WEAPON("it is a ranged weapon", "it is not a ranged weapon", false),
    UNARMED("it is an unarmed strike", "it is not an unarmed strike", false),
    OPPORTUNITY_ATTACK("it is an opportunity attack", "it is not an opportunity attack", false),
    FIRST_ATTACK("it is its first attack this turn", "it has already attacked this turn", false),
    TOOK_ATTACK_ACTION("it has taken the Attack action", "it has not taken the Attack action", false),
    HAD_EXTRA_ACTION("it has had an extra action this turn", "it has had no extra action this turn", false),
    MOVED_FAR("it has moved over half its speed", "it has moved half its speed or less", false),
    ARMORED("it wears armor", "it wears no armor", false),
    HEAVY_ARMOR("it wears heavy armor", "it wears no heavy armor", false),
    SHIELD("it carries a shield", "it carries no shield", false),
    ADVANTAGE("the attack has advantage", "the attack has no advantage", false),
    DISADVANTAGE("the attack has disadvantage", "the attack has no disadvantage", false),
    CRITICAL("the hit is critical", "the hit is not critical", false),
    NATURAL_20("the d20 shows 20", "the d20 does not show 20", false),
    MAGICAL("the attack or effect is magical", "the attack or effect is not magical", false),
    SPELL("the attack or effect is a spell", "the attack or effect is not a spell", false),
    DEXTERITY_SAVE("it is a Dexterity save", "it is not a Dexterity save", false),
    FIRST_ROUND("it is the first round", "the first round is over", false),
    OWN_TURN("it is its own turn", "it is not its own turn", false),
    ABLE("it is not incapacitated", "it is incapacitated", false),
    ARMED("it holds a melee weapon", "it holds no melee weapon", false),
    HOLDING("it holds a creature", "it holds nobody", false),
    HALF_HIT_POINTS("it has half its hit points or fewer", "it has over half its hit points", false),
    SEES_TARGET("it sees the target", "it cannot see the target", true),
    ALLY_BESIDE_TARGET("an able ally is within 5 ft. of the target", "no able ally is beside the target", true),
    TARGET_SEES_IT("the target sees it", "the target cannot see it", true),
    TARGET_HEARS_IT("the target hears it", "the target cannot hear it", true),
    TARGET_HOSTILE("the target is an enemy", "the target is not an enemy", true),
    TARGET_HURT("the target has lost hit points", "the target is unhurt", true),
    TARGET_CONCENTRATES("the target is concentrating", "the target is not concentrating", true),
    TARGET_AT_ZERO("the target is at 0 hit points", "the target is above 0 hit points", true),
    TARGET_SURPRISED("the target is surprised", "the target is not surprised", true),
    TARGET_SLEEPLESS("no magic puts the target to sleep", "magic can put the target to sleep", true),
    TARGET_YET_TO_ACT("the target has had no turn yet", "the target has had a turn", true),
    TARGET_ATTACKED("it has attacked the target this turn", "it has not attacked the target this turn", true),
    TARGET_HELD("it holds the target", "it does not hold the target", true),
    TARGET_HOLDS_IT("the target is grappling it", "the target is not grappling it", true),
    TARGET_AFFLICTS_IT("it is under an effect of the target's", "it is under no effect of the target's", true),
    TARGET_CHARMED("it has charmed the target", "it has not charmed the target", true),
    TARGET_SENSES_UNSEEN("the target has blindsight or truesight", "the target relies on ordinary sight", true),
    TARGET_SHAPECHANGER("the target is a shapechanger", "the target is no shapechanger", true),
    TARGET_ARMORED("the target wears nonmagical armor", "the target wears no nonmagical armor", true);

    private final String whenTrue;
    private final String whenFalse;
    private final boolean aboutTarget;

    Fact(String whenTrue, String whenFalse, boolean aboutTarget) {
        this.whenTrue = whenTrue;
        this.whenFalse = whenFalse;
        this.aboutTarget = aboutTarget;
    }

    public String clause(boolean holds) {
        return holds ? whenTrue : whenFalse;
    }

    public boolean aboutTarget() {
        return aboutTarget;
    }
}
