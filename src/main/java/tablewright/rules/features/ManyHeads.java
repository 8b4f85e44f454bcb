package tablewright.rules.features;

import java.util.Objects;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** Heads that die to heavy damage and grow back two for one. Each makes an attack and has a reaction. */
record ManyHeads(Modifier.Heads heads) implements Hooks {
    private static final String RULE = "features.heads";
    private static final String REACTIONS = "Reactions";

    /** The heads that are alive, where that is not the listed number. */
    record Count(int alive) implements Effect.Reshaping {
        @Override
        public String label() {
            return alive + (alive == 1 ? " head" : " heads");
        }

        @Override
        public StatBlock reshape(StatBlock creature) {
            return creature.changed(draft -> draft.routines = creature.routines().stream()
                    .filter(it -> !it.slots().isEmpty())
                    .map(it -> Routine.of(alive, it.slots().get(0)))
                    .toList());
        }
    }

    /** What has happened to them since the end of its last turn. */
    record Stumps(int lost, boolean seared) implements Effect {
        @Override
        public String label() {
            return (seared ? "Seared, " : "") + "heads lost: " + lost;
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }
    }

    @Override
    public void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {
        var notes = TurnNotes.of(bearer);
        notes.hurt(harm.total()).put(bearer);
        boolean severs = notes.damage() < heads.diesAfter() && notes.damage() + harm.total() >= heads.diesAfter();
        var stoppedBy = heads.stoppedBy();
        var before = stumps(bearer);
        bearer.effects().remove(before);
        bearer.effects()
                .add(
                        new Stumps(
                                before.lost() + (severs ? 1 : 0),
                                before.seared() || (stoppedBy != null && harm.amount(stoppedBy) > 0)),
                        Expiry.NEVER);
        if (severs && bearer.isAlive()) {
            int left = alive(bearer) - 1;
            table.tell(RULE, "{} loses a head, and has {} left.", bearer, left);
            if (left == 0) {
                Wounds.kill(bearer, fight, table);
            } else {
                count(left, bearer);
            }
        }
    }

    @Override
    public void turnEnds(Combatant bearer, Fight fight, Table table) {
        var stumps = stumps(bearer);
        bearer.effects().remove(stumps);
        int grown = stumps.seared() ? 0 : Math.min(2 * stumps.lost(), Routine.MAX_SLOTS - alive(bearer));
        if (grown > 0) {
            count(alive(bearer) + grown, bearer);
            table.tell(RULE, "{} grows {} heads.", bearer, grown);
            Vitality.heal(grown * heads.healsEach(), bearer, table);
        }
    }

    /** An attack made with its reaction leaves the other heads theirs. */
    @Override
    public void attacking(Blow blow) {
        var bearer = blow.attacker();
        if (!blow.fight().active().equals(bearer) && !bearer.budget().has(Cost.REACTION)) {
            int used = Spent.of(bearer, REACTIONS) + 1;
            if (used < alive(bearer)) {
                bearer.budget().regain(Cost.REACTION);
                new Spent(REACTIONS, used, alive(bearer), 0, Rest.SHORT).put(bearer, Expiry.startOfNextTurn(bearer));
            }
        }
    }

    private int alive(Combatant bearer) {
        var count = bearer.effects().first(Count.class);
        return count == null ? heads.count() : count.alive();
    }

    private static void count(int alive, Combatant bearer) {
        bearer.effects().removeAll(Count.class);
        bearer.effects().add(new Count(alive), Expiry.NEVER);
    }

    private static Stumps stumps(Combatant bearer) {
        return Objects.requireNonNullElse(bearer.effects().first(Stumps.class), new Stumps(0, false));
    }
}
