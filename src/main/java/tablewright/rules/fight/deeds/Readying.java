package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Readied;
import tablewright.rules.sheet.Strike;

/** The Ready action: an attack, a move or anything else, held for the reaction until the actor's next turn. */
public final class Readying {
    public static final Deed READY = Deed.action(
            "ready", "Ready", "hold an attack, a move or another action for your reaction", Readying::ready);

    private static final String RULE = "5e.ready";

    private Readying() {}

    /** The bearer may move its speed. */
    public record ReadiedMove() implements Effect {
        @Override
        public String label() {
            return "Move readied";
        }

        @Override
        public List<Deed> deeds(Combatant bearer, Fight fight) {
            return List.of(release(this, "readied-move", "Readied move", "up to your speed", (actor, in, table) -> {
                table.tell(RULE, "{} makes the readied move.", actor);
                Moves.extra(Trip.granted(actor, in, speed -> speed, /* provokes= */ true), table);
            }));
        }
    }

    /** Whatever its player told the table. */
    public record ReadiedAction() implements Effect {
        @Override
        public String label() {
            return "Action readied";
        }

        @Override
        public List<Deed> deeds(Combatant bearer, Fight fight) {
            return List.of(
                    release(this, "readied-action", "Readied action", "the DM applies it", (actor, in, table) -> {
                        table.tell(Line.Kind.DEED, RULE, "{} takes the readied action.", actor);
                        table.tell(Line.Kind.RULING, "fight.ruling", "Apply what {} had readied.", actor);
                    }));
        }
    }

    private static void ready(Combatant actor, Fight fight, Table table) {
        var options = new ArrayList<Deed>();
        for (var strike : actor.sheet().attackAction().next()) {
            if (actor.canMake(strike)) {
                var attack = new AttackDeed(actor.sheet(), strike, Cost.REACTION);
                options.add(hold(
                        new Readied(strike.index()),
                        attack.key(),
                        attack.label(),
                        attack.hint(),
                        "an attack: " + strike.name()));
            }
        }
        options.add(hold(new ReadiedMove(), Moves.MOVE, "A move", "up to your speed", "a move"));
        options.add(hold(new ReadiedAction(), "other", "Something else", "tell the DM what, and when", "an action"));
        table.pick(actor, "readied", "Ready what?", options).perform(actor, fight, table);
    }

    private static Deed hold(Effect readied, String key, String label, String hint, String told) {
        return new SimpleDeed(key, label, hint, Cost.NOTHING, (actor, fight, table) -> {
            fight.apply(actor, readied, Expiry.startOfNextTurn(actor));
            table.tell(Line.Kind.DEED, RULE, "{} readies {}.", actor, told);
        });
    }

    private static Deed release(Effect readied, String key, String label, String hint, Deed.Body body) {
        return new SimpleDeed(key, label, hint, Cost.REACTION, (actor, fight, table) -> {
            actor.effects().remove(readied);
            body.run(actor, fight, table);
        });
    }

    /** The readied attack, if it has one and somebody to make it at. */
    static List<Deed> attacks(Combatant combatant, Fight fight) {
        return readiedStrike(combatant)
                .filter(strike -> AttackDeed.isPossible(combatant, strike, fight))
                .map(strike -> new AttackDeed(combatant.sheet(), strike, Cost.REACTION))
                .map(attack -> List.of(releaseAttack(attack, attack::perform)))
                .orElse(List.of());
    }

    private static Deed releaseAttack(AttackDeed attack, Deed.Body body) {
        return release(
                new Readied(attack.strike().index()),
                "readied",
                "Readied " + attack.label(),
                attack.hint(),
                (actor, fight, table) -> {
                    table.tell(RULE, "{} releases the readied attack.", actor);
                    body.run(actor, fight, table);
                });
    }

    /** A change of form can take the strike away. */
    private static Optional<Strike> readiedStrike(Combatant combatant) {
        var readied = combatant.effects().first(Readied.class);
        var strikes = combatant.sheet().strikes();
        return readied == null || readied.strike() >= strikes.size()
                ? Optional.empty()
                : Optional.of(strikes.get(readied.strike()));
    }

    /** The enemies whose readied attack the mover is still out of reach of. */
    static List<Combatant> waitingFor(Combatant mover, Fight fight) {
        return Lists.only(
                fight.combatants(),
                it -> it.side() != mover.side()
                        && it.effects().has(Readied.class)
                        && it.canAct()
                        && strikeAt(it, mover, fight).isEmpty());
    }

    /** A move is over before anyone can ask to react, so the usual trigger is offered when it happens. */
    static void offerRelease(Combatant holder, Combatant mover, Fight fight, Table table) {
        if (!holder.canAct() || !holder.budget().has(Cost.REACTION) || !mover.canAct() || fight.isOver()) {
            return;
        }
        strikeAt(holder, mover, fight).ifPresent(strike -> {
            var release = releaseAttack(
                    new AttackDeed(holder.sheet(), strike, Cost.REACTION),
                    (actor, in, at) -> new Blow(in, actor, mover, strike).resolve(at));
            var wait = new SimpleDeed("pass", "Keep waiting", "", Cost.NOTHING, (actor, in, at) -> {});
            table.pick(
                            holder,
                            "readied-trigger",
                            mover + " comes within reach of your readied attack.",
                            List.of(release, wait))
                    .perform(holder, fight, table);
        });
    }

    private static Optional<Strike> strikeAt(Combatant holder, Combatant mover, Fight fight) {
        return readiedStrike(holder)
                .filter(it ->
                        holder.canMake(it) && Targets.of(holder, it, fight).contains(mover));
    }
}
