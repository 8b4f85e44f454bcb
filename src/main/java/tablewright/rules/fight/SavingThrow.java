package tablewright.rules.fight;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.sheet.Figure;

/** One save about to be rolled, which hooks may still change. */
public final class SavingThrow {
    private static final String RULE = "5e.save";

    private final Combatant saver;
    private final Combatant source;
    private final SaveEffect against;
    private final boolean perceived;
    private Figure bonus;
    private Edge edge = Edge.NONE;
    private Roller roller = D20::roll;
    private int margin;
    private boolean judged = true;
    private boolean spared;
    private boolean rolled;

    /** How the dice are rolled and kept. {@code net} is the advantage that counts. */
    public interface Roller {
        D20 roll(Table table, Combatant saver, String rule, String purpose, Figure bonus, Edge edge, int net);
    }

    public SavingThrow(Combatant saver, Combatant source, SaveEffect against, boolean perceived) {
        this.saver = saver;
        this.source = source;
        this.against = against;
        this.perceived = perceived;
        this.bonus = saver.sheet().save(against.save());
    }

    /** A save against nothing magical, whose outcome is up to the caller. The source may be the saver itself. */
    public static SavingThrow plain(Combatant saver, Combatant source, String name, Ability ability, int difficulty) {
        return new SavingThrow(
                saver,
                source,
                new SaveEffect(name, ability, difficulty, null, false, null, false, Potency.MUNDANE),
                true);
    }

    /** Likewise, where a failure brings a level of exhaustion. */
    public static SavingThrow againstExhaustion(Combatant saver, String name, int difficulty) {
        var effect = new SaveEffect(
                name, Ability.CON, difficulty, null, false, Condition.EXHAUSTION, false, Potency.MUNDANE);
        return new SavingThrow(saver, saver, effect, true);
    }

    public Combatant saver() {
        return saver;
    }

    public Combatant source() {
        return source;
    }

    public SaveEffect against() {
        return against;
    }

    public boolean isPerceived() {
        return perceived;
    }

    public void addBonus(int amount, String reason) {
        bonus = bonus.plus(amount, reason);
    }

    public void addAdvantage(String reason) {
        edge = edge.withAdvantage(reason);
    }

    public void addDisadvantage(String reason) {
        edge = edge.withDisadvantage(reason);
    }

    public void rollWith(Roller other) {
        roller = other;
    }

    /** Turns a failure into a success. */
    public void succeedAnyway() {
        margin = 0;
    }

    /** Once rolled, the total less the DC. A save that fails without a roll has missed by the whole DC. */
    public int margin() {
        return margin;
    }

    public boolean succeeds(Fight fight, Table table) {
        var ability = against.save();
        if (failsWithoutARoll()) {
            table.tell(RULE, "{} is helpless and fails the save.", saver);
            margin = -against.difficulty();
        } else {
            roll(ability, fight, table);
        }
        for (var hook : saver.hooksAt(HookPoint.FAILED_SAVE)) {
            if (margin < 0) {
                hook.failedSave(this, table);
            }
        }
        for (var hook : saver.hooksAt(HookPoint.PASSED_SAVE)) {
            if (margin >= 0) {
                hook.passedSave(this, table);
            }
        }
        return margin >= 0;
    }

    /** For a save whose DC only the DM knows: it tells the total, and neither fails nor succeeds. */
    public void rollUnjudged(Fight fight, Table table) {
        judged = false;
        if (failsWithoutARoll()) {
            table.tell(RULE, "{} is helpless and fails the save.", saver);
        } else {
            roll(against.save(), fight, table);
        }
    }

    private boolean failsWithoutARoll() {
        return (against.save() == Ability.STR || against.save() == Ability.DEX) && Conditions.isHelpless(saver);
    }

    /** A success takes no damage, where it would take half. */
    public void spareDamage() {
        spared = true;
    }

    boolean sparesDamage() {
        return spared;
    }

    private void roll(Ability ability, Fight fight, Table table) {
        edge = Conditions.onSave(saver, ability, edge);
        for (var hook : saver.hooksAt(HookPoint.SAVING)) {
            hook.saving(this, table);
        }
        fight.watch().saving(this, table);
        rolled = true;
        reroll(table);
    }

    /** False of a save that fails without a roll. */
    public boolean isRolled() {
        return rolled;
    }

    /** For a bonus that comes once the roll is seen. */
    public void addToTotal(int amount, Table table) {
        judge(against.difficulty() + margin + amount, table);
    }

    /** Rolls with the bonuses and advantage that it has by now. The new total stands. */
    public void reroll(Table table) {
        var fight = saver.fight();
        var ability = against.save();
        int net = fight.rules().advantage().net(edge);
        int total = roller.roll(Luck.of(saver, table), saver, RULE, ability.saveName(), bonus, edge, net)
                .total();
        judge(total, table);
    }

    private void judge(int total, Table table) {
        margin = total - against.difficulty();
        if (judged && table.listening()) {
            table.tell(
                    RULE,
                    "{} {}: {} against DC {}.",
                    saver,
                    margin >= 0 ? "saves" : "fails",
                    total,
                    against.difficulty());
        }
    }
}
