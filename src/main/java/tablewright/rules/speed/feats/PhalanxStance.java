package tablewright.rules.speed.feats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Skill;
import tablewright.rules.feats.Approaching;
import tablewright.rules.feats.ExtraStrike;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Sentry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.sheet.Strike;
import tablewright.rules.speed.Pressed;

/**
 * "Phalanx": the bearer holds the ground around it until its next turn.
 *
 * @param repelled the ids of those whom it has shoved back
 * @param shoves whether it may still shove
 */
public record PhalanxStance(List<String> repelled, boolean shoves) implements Effect, Sentry {
    private static final String RULE = "speed.style.phalanx";
    private static final String NAME = "Phalanx";

    private enum Answer implements Choice {
        SHOVE("shove", "Shove it back"),
        ATTACK("attack", "Opportunity attack"),
        PASS("pass", "Let it come");

        private final String key;
        private final String label;

        Answer(String key, String label) {
            this.key = key;
            this.label = label;
        }

        @Override
        public String key() {
            return key;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** The fighting style, which offers the stance. */
    record Style() implements Knack, Hooks {
        private static final Deed ENTER = new SimpleDeed(
                "phalanx",
                "Phalanx stance",
                "difficult terrain around you; shove back whoever steps in",
                Cost.BONUS_ACTION,
                (actor, fight, table) -> {
                    fight.apply(actor, new PhalanxStance(List.of(), true), Expiry.startOfNextTurn(actor));
                    table.tell(Line.Kind.DEED, RULE, "{} takes a defensive stance.", actor);
                });

        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            return actor.effects().has(PhalanxStance.class) ? List.of() : List.of(ENTER);
        }
    }

    @Override
    public String label() {
        return shoves ? "Phalanx stance" : "Phalanx stance: no more shoves";
    }

    @Override
    public boolean hinders(Combatant bearer) {
        return bearer.canAct();
    }

    @Override
    public void enemyMoved(Combatant bearer, Combatant mover, int feetBefore, Table table) {
        boolean again = repelled.contains(mover.id());
        var answers = new ArrayList<Answer>();
        if (shoves && bearer.canDefend() && !Conditions.isHeld(bearer) && Bodies.sizesLarger(mover, bearer) <= 1) {
            answers.add(Answer.SHOVE);
        }
        if (again && Reacting.isOpen(bearer) && !weaponsAgainst(mover, bearer).isEmpty()) {
            answers.add(Answer.ATTACK);
        }
        if (answers.isEmpty() || !Approaching.cameWithin(Geometry.SQUARE_FEET, bearer, mover, feetBefore, table)) {
            return;
        }
        answers.add(Answer.PASS);
        switch (table.pick(bearer, "phalanx", mover + " steps within 5 ft. of your stance.", answers)) {
            case SHOVE -> shove(bearer, mover, again, table);
            case ATTACK -> attack(bearer, mover, table);
            case PASS -> {}
        }
    }

    private void shove(Combatant bearer, Combatant mover, boolean again, Table table) {
        var tussle = new Tussle(bearer, mover, RULE, Skill.BRAWN).withAdvantageIf(again, "shoved back before");
        if (tussle.isWon("tries to shove back", bearer.fight(), table)) {
            var more = Stream.concat(repelled.stream(), Stream.of(mover.id()))
                    .distinct()
                    .toList();
            bearer.effects().replace(this, new PhalanxStance(more, true));
            Bodies.push(bearer, mover, Geometry.SQUARE_FEET, RULE, bearer.fight(), table);
        } else {
            bearer.effects().replace(this, new PhalanxStance(repelled, false));
        }
    }

    private void attack(Combatant bearer, Combatant mover, Table table) {
        bearer.budget().spend(Cost.REACTION);
        bearer.effects().replace(this, new PhalanxStance(repelled, false));
        var ways = weaponsAgainst(mover, bearer).stream()
                .map(it -> new AttackDeed(bearer.sheet(), it, Cost.NOTHING))
                .toList();
        var strike = table.pick(bearer, "strike", "Attack with what?", ways).strike();
        table.tell(RULE, "{} takes an opportunity attack.", bearer);
        var blow = new Blow(bearer.fight(), bearer, mover, strike);
        blow.attach(new Pressed(NAME));
        blow.resolve(table);
    }

    private static List<Strike> weaponsAgainst(Combatant mover, Combatant bearer) {
        return ExtraStrike.melee(bearer).stream()
                .filter(it -> Targets.of(bearer, it, bearer.fight()).contains(mover))
                .toList();
    }
}
