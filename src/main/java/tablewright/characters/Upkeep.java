package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.LiveFights;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Fields;
import tablewright.play.api.Replay;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.paper.Experience;

/** Damage, healing, effects and rests from a sheet, which follow the same rules in a fight and out of one. */
@ApplicationScoped
class Upkeep {
    private static final String BY_HAND = "fight.by-hand";

    @Inject
    Party party;

    @Inject
    Instance<LiveFights> fights;

    @Inject
    Inventories inventories;

    /** Returns what happened, line by line. In a fight that goes to the fight's log instead. */
    @Transactional
    List<String> change(Membership actor, long id, SheetChange change) {
        var seen = party.controlledBy(actor, id);
        var kind = change.allowedKind(actor, seen);
        if (kind == SheetChange.Kind.EXPERIENCE) {
            int total = Fields.wholeNumber("XP", change.amount(), 0, Experience.MOST);
            party.lock(actor.campaignId(), id).row().experience = total;
            return List.of();
        }
        BiConsumer<Referee, Combatant> deed = (referee, target) -> change.apply(kind, actor, seen, referee, target);
        if (seen.fightId() == null) {
            var locked = party.lockInSameFight(seen);
            var lines = new ArrayList<>(applyAlone(locked, deed));
            if (kind == SheetChange.Kind.LONG_REST) lines.addAll(recharge(locked.hero()));
            return lines;
        }
        if (kind == SheetChange.Kind.DAMAGE) {
            fights.get().damage(seen.fightId(), id, change.damage());
        } else {
            fights.get().change(seen.fightId(), id, deed);
        }
        return List.of();
    }

    /** Leaves out the dead, the dying and those in a fight. */
    @Transactional
    void restParty(Membership dm, @Nullable String length) {
        var rest = Keyed.parse(Rest.class, "rest", Fields.text("The rest", length, Typed.LONGEST_NAME));
        party.announce(dm.campaignId());
        for (var hero : party.of(dm.campaignId())) {
            if (hero.canRest()) {
                applyAlone(party.lock(dm.campaignId(), hero.id()), (referee, target) -> referee.rest(target, rest));
                if (rest == Rest.LONG) recharge(hero);
            }
        }
    }

    /** A long rest counts as a dawn. */
    private List<String> recharge(Hero hero) {
        return told(table -> recharge(hero, table));
    }

    private void recharge(Hero hero, Table table) {
        for (var stack : hero.loadout().inventory().stacks()) {
            var magic = stack.item().magic();
            if (magic == null || magic.powers().regains() == null || stack.chargesLeft() == stack.charges()) continue;
            for (int piece = 0; piece < stack.quantity(); piece++) {
                var spent = Lot.of(stack)
                        .in(inventories.read(hero.campaignId(), hero.holderId()))
                        .get(0);
                int left = magic.powers()
                        .afterDawn(
                                stack.chargesLeft(),
                                dice -> new Tally(table, hero.combatant(), "charges")
                                        .roll(dice)
                                        .report(BY_HAND));
                inventories.setCharges(hero.campaignId(), hero.holderId(), spent.id(), left);
                table.tell(BY_HAND, "{} has {} of {} charges.", stack.name(), left, stack.charges());
            }
        }
    }

    private static List<String> applyAlone(Party.Locked locked, BiConsumer<Referee, Combatant> change) {
        var hero = locked.hero();
        return told(
                table -> locked.setVitals(Referee.alone(hero.rules(), hero.figures(), hero.vitals(), table, change)));
    }

    private static List<String> told(Consumer<Table> rule) {
        return Replay.unattended(rule, new SplittableRandom()).stream()
                .filter(line -> !line.secret())
                .map(Line::text)
                .toList();
    }
}
