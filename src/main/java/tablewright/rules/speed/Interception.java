package tablewright.rules.speed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;

/** "Intercepting Position Examples": a shield bearer in the way blocks in its ally's place. */
final class Interception {
    static final StandingChoice STANDING = new StandingChoice(
                    "intercept",
                    "Intercepting for an ally",
                    List.of(
                            StandingChoice.Setting.ASK_ME,
                            StandingChoice.Setting.LEAVE_TO_BOT,
                            new StandingChoice.Setting("yes", "Always intercept"),
                            new StandingChoice.Setting("no", "Never intercept")),
                    StandingChoice.ASK,
                    StandingChoice.BOT)
            .askedWhenAttacked();

    /** A straight shot from no farther than this can be met anywhere on its line. */
    static final int NEAR_FEET = 20;

    private static final String RULE = "speed.intercept.position";

    private Interception() {}

    /** One bearer may try. Returns whether it took the attack, which is then over. */
    static boolean takes(Blow blow, Table table) {
        var bearers = inTheWay(blow);
        for (int i = 0; i < bearers.size(); i++) {
            var bearer = bearers.get(i);
            var blocks = canIntercept(bearer, blow) ? ShieldBlock.open(bearer) : List.<ShieldBlock>of();
            if (!blocks.isEmpty()
                    && table.choose(bearer, new Offer(blow, bearer, blocks.get(0)))
                            .value()) {
                return attempt(blow, bearer, blocks.get(0), table);
            }
        }
        return false;
    }

    /** An attack that reaches only 5 feet leaves no room to stand in between. */
    private static List<Combatant> inTheWay(Blow blow) {
        var strike = blow.strike();
        if (!strike.isRanged() && strike.attack().reach() <= Geometry.SQUARE_FEET) {
            return List.of();
        }
        var fight = blow.fight();
        if (blow.target().square() == null) {
            return InFront.of(blow.target(), fight);
        }
        return Lists.only(
                fight.geometry().between(fight, blow.attacker(), blow.target()),
                it -> it.side() == blow.target().side() && isCloseEnough(it, blow));
    }

    private static boolean isCloseEnough(Combatant bearer, Blow blow) {
        if (!blow.strike().isRanged() || (blow.distance() <= NEAR_FEET && !Volley.is(blow))) {
            return true;
        }
        var geometry = blow.fight().geometry();
        return Math.min(
                        geometry.distance(bearer, blow.attacker(), true),
                        geometry.distance(bearer, blow.target(), true))
                <= Geometry.SQUARE_FEET;
    }

    private static boolean canIntercept(Combatant bearer, Blow blow) {
        boolean fromHiding = !blow.isPerceived() && Conditions.perceives(blow.target(), blow.attacker());
        return SpeedDefense.canReact(bearer)
                && !blow.strike().attack().tags().contains(Attack.Tag.PIERCES)
                && Conditions.perceives(bearer, blow.attacker())
                && (!fromHiding || bearer.creature().sensesUnseen());
    }

    private static boolean attempt(Blow blow, Combatant bearer, ShieldBlock block, Table table) {
        table.tell(RULE, "{} tries to intercept the attack on {}.", bearer, blow.target());
        var raised = RaisedShield.blockAgainst(blow.attacker(), bearer, blow.fight(), table);
        int lead = raised.isPresent() ? -1 : SpeedContest.attackerLead(blow, bearer, block, table);
        if (lead > 0) {
            table.tell(RULE, "The attack gets past {}.", bearer);
            return false;
        }
        table.tell(RULE, "{} is the target now.", bearer);
        var taken = blow.redirectedTo(bearer, table);
        if (raised.isPresent()) {
            raised.get().succeed(taken, table);
        } else {
            SpeedContest.settle(lead, taken, block, table);
        }
        return true;
    }

    private record Offer(Blow blow, Combatant bearer, ShieldBlock block) implements Question<Offer.Reply> {
        /** With no block, it lets the attack pass. */
        record Reply(String key, String label, @Nullable ShieldBlock block) implements Choice {
            boolean value() {
                return block != null;
            }

            @Override
            public String hint() {
                return block == null ? "" : block.hint();
            }
        }

        private static final Reply DECLINE = new Reply("no", "Let it pass", null);

        @Override
        public String kind() {
            return STANDING.kind();
        }

        @Override
        public String prompt() {
            return "%s attacks %s: %s, speed %s. Take it on your shield?"
                    .formatted(
                            blow.attacker(),
                            blow.target(),
                            blow.strike().name(),
                            Speeds.ofAttack(blow).signed());
        }

        @Override
        public List<Reply> options() {
            return List.of(new Reply("yes", "Intercept", block), DECLINE);
        }

        /** Whoever chose to stand in front means it. Anyone else steps in unless it is the worse hurt. */
        @Override
        public Reply favored() {
            boolean sturdier =
                    bearer.health().hitPoints() >= blow.target().health().hitPoints();
            return sturdier || bearer.square() == null ? options().get(0) : DECLINE;
        }
    }
}
