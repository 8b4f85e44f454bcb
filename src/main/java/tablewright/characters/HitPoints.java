package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.LiveFights;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Replay;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;

/** Damage and healing from a sheet, which follow the same rules in a fight and out of one. */
@ApplicationScoped
class HitPoints {
    @Inject
    Party party;

    @Inject
    Instance<LiveFights> fights;

    /** Returns what happened, line by line. In a fight that goes to the fight's log instead. */
    @Transactional
    List<String> change(
            Membership actor, long id, @Nullable String kind, @Nullable String amount, @Nullable String damageType) {
        var seen = party.controlledBy(actor, id);
        var chosen = Keyed.parse(
                HitPointChange.class, "change", Fields.text("The kind of change", kind, Typed.LONGEST_NAME));
        var change = chosen.read(actor, amount, damageType);
        if (seen.fightId() != null) {
            if (chosen == HitPointChange.RESTORE && !actor.isDm()) {
                throw Refusal.forbidden("During a fight, only the DM can restore a character to full.");
            }
            fights.get().change(seen.fightId(), id, change);
            return List.of();
        }
        return applyAlone(actor, party.lockInSameFight(seen), change);
    }

    /** Leaves out the dead, and those in a fight. */
    @Transactional
    void restoreParty(Membership dm) {
        party.announce(dm.campaignId());
        for (var hero : party.of(dm.campaignId())) {
            if (hero.fightId() == null && hero.vitals().life() != Life.DEAD) {
                applyAlone(dm, party.lock(dm.campaignId(), hero.id()), HitPointChange.RESTORE.read(dm, null, null));
            }
        }
    }

    private static List<String> applyAlone(
            Membership actor, Party.Locked locked, BiConsumer<Referee, Combatant> change) {
        var rules = RuleBook.assemble(actor.rules());
        var hero = locked.hero();
        var sheet = rules.sheet(hero.sheet().statBlock());
        var lines = Replay.unattended(
                table -> locked.row().setVitals(Referee.alone(rules, sheet, hero.vitals(), table, change)),
                new SplittableRandom());
        return lines.stream().filter(line -> !line.secret()).map(Line::text).toList();
    }
}
