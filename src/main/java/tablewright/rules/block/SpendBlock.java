package tablewright.rules.block;

import java.util.List;
import tablewright.rules.estimates.Chances;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Defending;
import tablewright.rules.sheet.Figure;

/** Whether to spend a block point on a hit whose damage is not yet known. */
record SpendBlock(Blow blow, int left, boolean critical, boolean rolls, int bonus, int difficulty, boolean showsHints)
        implements Defending<Manner> {
    private static final String KIND = "block-point";
    private static final int BEST_ROLL = 20;
    private static final List<Manner> MANNERS = List.of(Manner.values());

    static final StandingChoice STANDING = new StandingChoice(
                    KIND,
                    "Block points",
                    List.of(
                            StandingChoice.Setting.ASK_ME,
                            new StandingChoice.Setting(StandingChoice.BOT, "Take the best odds"),
                            new StandingChoice.Setting(Manner.BLOCK.key(), "Spend one on every hit"),
                            new StandingChoice.Setting(Manner.TAKE_THE_HIT.key(), "Never spend one")),
                    StandingChoice.ASK,
                    Manner.BLOCK.key())
            .askedWhenAttacked();

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Manner none() {
        return Manner.TAKE_THE_HIT;
    }

    @Override
    public String prompt() {
        String check = "Check " + Figure.signed(bonus) + (isHindered() ? " with disadvantage" : "") + " against DC "
                + difficulty;
        return "%s hits%s: %s. Spend a block point? %s; %d left.%s"
                .formatted(
                        blow.attacker(),
                        critical ? " critically" : "",
                        blow.strike().name(),
                        rolls ? check : "It needs no check",
                        left,
                        showsHints ? new Incoming(blow).caveat() : "");
    }

    private boolean isHindered() {
        return critical || Maneuvering.feints(blow);
    }

    private double chance() {
        return rolls ? Chances.ofD20(difficulty - bonus, isHindered() ? -1 : 0) : 1;
    }

    @Override
    public String advice(Manner option) {
        if (!showsHints || !option.group().isEmpty()) {
            return "";
        }
        double damage = new Incoming(blow).landed(null);
        return Incoming.describe(option == Manner.BLOCK ? (1 - chance()) * damage : damage, option == favored());
    }

    /** A point is kept where no roll could block the hit. */
    @Override
    public Manner favored() {
        return !rolls || bonus + BEST_ROLL >= difficulty ? Manner.BLOCK : Manner.TAKE_THE_HIT;
    }

    @Override
    public List<Manner> options() {
        return MANNERS;
    }
}
