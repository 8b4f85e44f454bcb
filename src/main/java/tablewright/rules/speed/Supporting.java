package tablewright.rules.speed;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Strike;

/** The bonus action that supports a weapon. */
record Supporting() implements Hooks {
    static final String RULE = "speed.ranged.support-action";

    private static final Deed SUPPORT = new Attempt();

    static boolean suits(Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon != null && strike.isRanged() && weapon.demands().supportable();
    }

    private static List<AttackDeed> weapons(Combatant actor) {
        return actor.sheet().strikes().stream()
                .filter(it -> suits(it) && actor.canMake(it) && !Supported.is(actor, it))
                .map(it -> new AttackDeed(actor.sheet(), it, Cost.NOTHING))
                .toList();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return weapons(actor).isEmpty() ? List.of() : List.of(SUPPORT);
    }

    /** It costs nothing if the DM says that there is nothing to rest the weapon on. */
    private record Attempt() implements Deed {
        @Override
        public String key() {
            return "support";
        }

        @Override
        public String label() {
            return "Support the weapon";
        }

        @Override
        public String hint() {
            return "on something level: advantage to hit until you move";
        }

        @Override
        public String group() {
            return "Bonus action";
        }

        @Override
        public Cost cost() {
            return Cost.BONUS_ACTION;
        }

        @Override
        public void perform(Combatant actor, Fight fight, Table table) {
            var strike = table.pick(actor, "strike", "Support which weapon?", weapons(actor))
                    .strike();
            var stand = Stream.of(Supported.Stand.values())
                    .filter(it -> it.isThereFor(actor) && (it != Supported.Stand.BIPOD || takesBipod(strike)))
                    .findFirst()
                    .orElseThrow();
            String name = strike.attack().name();
            if (stand == Supported.Stand.LEVEL_SURFACE
                    && !table.dmRules(
                            actor, "level-surface", "Has " + actor + " a level surface to shoot from?", true)) {
                table.tell(RULE, "{} has nothing level to rest a weapon on.", actor);
                return;
            }
            actor.budget().spend(cost());
            actor.hands().draw(strike);
            actor.effects().removeAll(Supported.class);
            fight.apply(
                    actor,
                    new Supported(actor.id(), name, stand, actor.square(), actor.has(Condition.PRONE)),
                    Expiry.NEVER);
            table.tell(Line.Kind.DEED, RULE, "{} supports a weapon on {}: {}.", actor, stand.words, name);
        }

        private static boolean takesBipod(Strike strike) {
            return strike.is(Weapon.Property.HEAVY);
        }
    }
}
