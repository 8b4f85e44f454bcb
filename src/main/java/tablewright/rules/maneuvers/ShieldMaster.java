package tablewright.rules.maneuvers;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Knacks;
import tablewright.rules.feats.Reacting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;

/** Shield Master's shove, as a bonus action. It {@code followsAttack} where the Attack action must come first. */
public record ShieldMaster(boolean followsAttack) implements Knack, Hooks {
    public static final String KEY = "shield-master";
    public static final Topic<Knacks> TOPIC = new Topic<>(KEY, "Shield Master feat", Knacks.class);

    /** The shove, and plain 5e's two benefits to Dexterity saves. */
    public static Knacks guardingSaves(boolean followsAttack) {
        return new Knacks(Map.of(KEY, new Knack() {
            @Override
            public List<Hooks> hooks(Sheet sheet) {
                return List.of(new ShieldMaster(followsAttack), new Sheltering());
            }
        }));
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        if (actor.hands().shields().isEmpty()
                || (followsAttack && actor.budget().attacks().steps().isEmpty())) {
            return List.of();
        }
        var targets = fight.geometry().inRange(actor, Geometry.SQUARE_FEET, Bodies.manageable(actor, fight));
        return targets.isEmpty()
                ? List.of()
                : List.of(new SimpleDeed(
                        "shield-shove",
                        "Shove with the shield",
                        Wrestling.shoveHint(actor),
                        Cost.BONUS_ACTION,
                        (it, in, table) -> Wrestling.inForce(in)
                                .shove(it, table.pick(it, "shoved", "Shove whom?", targets), in, table)));
    }

    private record Sheltering() implements Reacting.Asks {
        private static boolean applies(SavingThrow save) {
            return save.against().save() == Ability.DEX
                    && !save.saver().hands().shields().isEmpty();
        }

        @Override
        public void saving(SavingThrow save, Table table) {
            var saver = save.saver();
            if (applies(save) && !save.against().area() && !Conditions.incapacitate(saver)) {
                var gear = saver.creature().protection();
                save.addBonus(gear.shieldBonus() + gear.shieldMagic(), "Shield Master");
            }
        }

        @Override
        public void passedSave(SavingThrow save, Table table) {
            var saver = save.saver();
            boolean halved = save.against().halfOnSuccess() && save.against().damage() != null;
            if (applies(save)
                    && halved
                    && !Qualities.has(saver, Quality.EVASION)
                    && Reacting.takes(
                            saver,
                            "Duck behind the shield",
                            "Take no damage from " + save.against().name() + "?",
                            table)) {
                save.spareDamage();
                table.tell("5e.shield-master", "{} ducks behind the shield, and takes no damage.", saver);
            }
        }
    }
}
