package tablewright.rules.maneuvers;

import java.util.List;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.effects.Held;

/** Grappler: advantage against whoever it holds, and a pin. With a {@code lightPin} it is slowed and not restrained. */
public record Grappler(boolean lightPin) implements Knack, Hooks {
    public static final String KEY = "grappler";

    private static final String RULE = "5e.grappler";

    /** The bearer pins the creature whose id is {@code source}, for as long as it holds it. */
    public record Pinning(String source, boolean light) implements Effect {
        @Override
        public String label() {
            return light ? "Pinning: half speed" : "Pinning: restrained";
        }

        @Override
        public Set<Condition> imposes() {
            return light ? Set.of() : Set.of(Condition.RESTRAINED);
        }

        @Override
        public boolean halvesSpeed(Combatant bearer) {
            return light;
        }

        @Override
        public boolean lapses(Combatant bearer, Combatant held, Fight fight) {
            return new Gripping(source).lapses(bearer, held, fight);
        }
    }

    @Override
    public void attacking(Blow blow) {
        if (!Holds.by(blow.attacker(), blow.target()).isEmpty()) {
            blow.addAdvantage("Grappler");
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var loose = Holds.heldBy(actor, fight).stream()
                .filter(it -> Bodies.canBe(Condition.RESTRAINED, it)
                        && Holds.by(actor, it).stream().noneMatch(Held::restrains))
                .toList();
        return loose.isEmpty()
                ? List.of()
                : List.of(Deed.action(
                        "pin",
                        "Pin",
                        Wrestling.bonus(actor, Skill.GRAPPLE)
                                + (lightPin
                                        ? ": it is restrained, and your speed is halved"
                                        : ": you are both restrained"),
                        (it, in, table) -> pin(it, table.pick(it, "pinned", "Pin whom?", loose), in, table)));
    }

    private void pin(Combatant actor, Combatant target, Fight fight, Table table) {
        if (Wrestling.inForce(fight).grappling(actor, target).isWon("tries to pin", fight, table)) {
            for (var hold : Holds.by(actor, target)) {
                target.effects()
                        .replace(
                                hold,
                                new Held(hold.source(), hold.with(), hold.reach(), hold.escapeDifficulty(), true));
            }
            fight.apply(actor, new Pinning(target.id(), lightPin), Expiry.NEVER);
            table.tell(RULE, "{} pins {}.", actor, target);
        }
    }
}
