package tablewright.rules.block;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Defending;
import tablewright.rules.sheet.Figure;

/** Whether to spend a block point on a hit whose damage is not yet known. */
record SpendBlock(Blow blow, int left, boolean critical, boolean rolls, int bonus, int difficulty)
        implements Defending<Manner> {
    private static final String KIND = "block-point";
    private static final List<Manner> MANNERS = List.of(Manner.values());

    static final StandingChoice STANDING = new StandingChoice(
            KIND,
            "Block points",
            List.of(
                    StandingChoice.Setting.ASK_ME,
                    new StandingChoice.Setting(Manner.BLOCK.key(), "Spend one on every hit"),
                    new StandingChoice.Setting(Manner.TAKE_THE_HIT.key(), "Never spend one")),
            StandingChoice.ASK,
            Manner.BLOCK.key());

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
        String check = "Check " + Figure.signed(bonus)
                + (critical || Maneuvering.feints(blow) ? " with disadvantage" : "") + " against DC " + difficulty;
        return "%s hits%s: %s. Spend a block point? %s; %d left."
                .formatted(
                        blow.attacker(),
                        critical ? " critically" : "",
                        blow.strike().name(),
                        rolls ? check : "It needs no check",
                        left);
    }

    @Override
    public List<Manner> options() {
        return MANNERS;
    }
}
