package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.SplittableRandom;
import tablewright.campaigns.api.GameTime;
import tablewright.campaigns.api.TimeMoved;
import tablewright.characters.history.History;
import tablewright.equipment.api.Inventories;
import tablewright.play.api.Replay;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;

/** Magic items regain their charges whenever the campaign's clock passes six in the morning. */
@ApplicationScoped
class Dawn {
    private static final String RULE = "5e.time";
    private static final int AT = 6 * GameTime.HOUR;

    @Inject
    Party party;

    @Inject
    Inventories inventories;

    @Inject
    History history;

    void breaks(@Observes TimeMoved move) {
        long dawns = dawnsUntil(move.to()) - dawnsUntil(move.from());
        if (dawns <= 0) return;
        for (var hero : party.of(move.campaignId())) {
            if (hero.fightId() != null) continue;
            var lines = Replay.unattended(table -> recharge(hero, dawns, table), new SplittableRandom());
            if (!lines.isEmpty()) history.note(hero.campaignId(), hero.id(), "Dawn", lines);
        }
    }

    private static long dawnsUntil(GameTime time) {
        return Math.floorDiv(time.minutes() - AT, GameTime.DAY);
    }

    private void recharge(Hero hero, long dawns, Table table) {
        for (var stack : hero.loadout().inventory().stacks()) {
            var magic = stack.item().magic();
            if (magic == null || magic.powers().regains() == null || stack.chargesLeft() == stack.charges()) continue;
            for (int piece = 0; piece < stack.quantity(); piece++) {
                var spent = Lot.of(stack)
                        .in(inventories.read(hero.campaignId(), hero.holderId()))
                        .get(0);
                int left = stack.chargesLeft();
                for (long dawn = 0; dawn < dawns && left < stack.charges(); dawn++) {
                    left = magic.powers()
                            .afterDawn(
                                    left,
                                    dice -> new Tally(table, hero.combatant(), "charges")
                                            .roll(dice)
                                            .report(RULE));
                }
                inventories.setCharges(hero.campaignId(), hero.holderId(), spent.id(), left);
                table.tell(RULE, "{} has {} of {} charges.", stack.name(), left, stack.charges());
            }
        }
    }
}
