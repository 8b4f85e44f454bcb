package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;

/** Initiative, at the start of a fight and for those who come later. */
public final class Arrivals {
    private static final String RULE = "5e.initiative";

    private Arrivals() {}

    static void rollInitiative(List<Combatant> newcomers, Fight fight, Table table) {
        for (int i = 0; i < newcomers.size(); i++) {
            var newcomer = newcomers.get(i);
            for (var hook : newcomer.hooksAt(HookPoint.JOINS)) {
                hook.joins(newcomer, fight, table);
            }
        }
        roll(newcomers, fight, table);
    }

    /** A group rolls once, through its first member. */
    static void roll(List<Combatant> newcomers, Fight fight, Table table) {
        var leaders = new Combatant[newcomers.size()];
        var rollers = new ArrayList<Combatant>(leaders.length);
        for (int i = 0; i < leaders.length; i++) {
            var member = newcomers.get(i);
            leaders[i] = leader(member, rollers);
            if (leaders[i].equals(member)) {
                rollers.add(member);
            }
        }
        table.together(rollers, it -> {
            var sheet = it.sheet();
            it.setInitiative(Check.of(it, sheet.initiativeAbility(), "initiative", sheet.initiative())
                    .roll(RULE, fight, table)
                    .total());
        });
        for (int i = 0; i < leaders.length; i++) {
            newcomers.get(i).setInitiative(leaders[i].initiative());
        }
    }

    private static Combatant leader(Combatant member, List<Combatant> rollers) {
        String group = member.initiativeGroup();
        for (int i = rollers.size() - 1; i >= 0 && !group.isEmpty(); i--) {
            if (rollers.get(i).initiativeGroup().equals(group)) {
                return rollers.get(i);
            }
        }
        return member;
    }

    /** Newcomers act when their initiative next comes up. */
    static void join(List<Combatant> newcomers, Fight fight, Table table) {
        var active = fight.active();
        rollInitiative(newcomers, fight, table);
        newcomers.forEach(fight.order()::putLast);
        fight.order().sort();
        fight.rules().turns().orderChanged(fight, active);
        newcomers.forEach(it -> fight.rules().turns().joined(it, fight, table));
    }

    /** Puts them in the fight. They have no turn until they have rolled initiative. */
    static void admit(List<Combatant> newcomers, Fight fight, Table table) {
        for (var newcomer : newcomers) {
            Names.letter(newcomer, fight.combatants());
            fight.setPresence(newcomer, Combatant.Presence.UNDISCOVERED);
            if (newcomer.arrivesUnseen()) {
                table.tell(Line.Kind.DEED, "fight.hidden", "{} arrives unseen.", newcomer);
            } else {
                fight.reveal(newcomer, table);
            }
        }
        fight.geometry().deploy(fight);
    }

    /** Takes it out of the fight, as when the spell that brought it ends. */
    public static void dismiss(Combatant gone, Fight fight) {
        fight.setPresence(gone, gone.isHidden() ? Combatant.Presence.REMOVED_UNSEEN : Combatant.Presence.REMOVED);
    }

    /** A side with nobody left standing has lost, unless the DM sends in its next wave. */
    static void offerNextWave(Side side, Fight fight, Table table) {
        var waiting = Lists.only(fight.combatants(), it -> it.side() == side && it.isWaiting());
        int next = waiting.stream().mapToInt(Combatant::wave).min().orElseThrow();
        var wave = Lists.only(waiting, it -> it.wave() == next);
        if (table.dmRules(
                wave.get(0), "next-wave", "Nobody on that side is standing. Send in wave " + next + "?", true)) {
            admit(wave, fight, table);
            join(wave, fight, table);
        } else {
            waiting.forEach(it -> fight.setPresence(it, Combatant.Presence.REMOVED_UNSEEN));
        }
    }
}
