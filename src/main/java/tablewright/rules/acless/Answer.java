package tablewright.rules.acless;

import org.jspecify.annotations.Nullable;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.DefenseHooks;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Reduction;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.ShieldRules;

/**
 * Dodging or Blocking, against an attack roll that is already known.
 *
 * @param shield null for Dodging
 * @param chance that the roll succeeds
 */
record Answer(
        String key,
        Figure bonus,
        Edge edge,
        ShieldRules.@Nullable Blocking shield,
        boolean spendsReaction,
        double chance)
        implements Choice {
    static final String DODGING = "dodging";
    static final String BLOCKING = "blocking";
    static final String BLOCKING_RULE = "acless.defence.block-negates";

    private static final int FACES = 20;

    static Answer dodging(Blow blow, D20 attack, DefenseRoll roll) {
        var edge = DefenseHooks.onDodge(blow.target(), DefenseHooks.fromGear(roll));
        var bonus = roll.plus(blow.toBeat()).bonus();
        return new Answer(DODGING, bonus, edge, null, false, chance(blow, attack, bonus, edge));
    }

    static Answer blocking(String key, Blow blow, D20 attack, ShieldRules.Blocking shield, boolean spendsReaction) {
        var edge = DefenseHooks.onBlock(blow.target(), DefenseHooks.fromGear(shield.roll()));
        var bonus = shield.roll().plus(blow.toBeat()).bonus();
        return new Answer(key, bonus, edge, shield, spendsReaction, chance(blow, attack, bonus, edge));
    }

    private static double chance(Blow blow, D20 attack, Figure bonus, Edge edge) {
        double once = Math.max(0, Math.min(FACES, FACES + bonus.value() - attack.total())) / (double) FACES;
        int net = blow.fight().rules().advantage().net(edge);
        if (net == 0) {
            return once;
        }
        return net < 0 ? Math.pow(once, 1 - net) : 1 - Math.pow(1 - once, 1 + net);
    }

    /** How much of the damage a successful block stops, in words. */
    static String stopped(ShieldRules.Blocking shield) {
        return shield.negates() ? "all" : new Reduction(shield.dice(), shield.bonus()).text();
    }

    /** The damage to expect with it. */
    double letsThrough(Incoming attack) {
        double onSuccess =
                shield == null || shield.negates() ? 0 : attack.landed(new Reduction(shield.dice(), shield.bonus()));
        return chance * onSuccess + (1 - chance) * attack.landed(null);
    }

    String purpose() {
        return shield == null ? "Dodging" : "Blocking";
    }

    String rule() {
        return shield == null ? "acless.defence.dodging" : BLOCKING_RULE;
    }

    @Override
    public String label() {
        if (shield == null) {
            return "Dodge";
        }
        return key.equals(BLOCKING) ? "Block" : "Block with the other shield";
    }

    @Override
    public String standingKey() {
        return shield == null ? DODGING : BLOCKING;
    }

    @Override
    public String hint() {
        return "%s%s: %d%% to %s%s"
                .formatted(
                        bonus.signed(),
                        edge.disadvantages() > edge.advantages() ? " with disadvantage" : "",
                        Math.round(100 * chance),
                        shield == null ? "avoid the attack" : "stop " + stopped(shield) + " damage",
                        spendsReaction ? ", uses your reaction" : "");
    }
}
