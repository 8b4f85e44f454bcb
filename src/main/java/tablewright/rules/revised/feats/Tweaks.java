package tablewright.rules.revised.feats;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;
import tablewright.rules.feats.ElementalAdept;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Overcoming;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Toughness;
import tablewright.rules.fight.Wounds;
import tablewright.rules.maneuvers.Grappler;
import tablewright.rules.maneuvers.Wrestling;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** The small changes to feats of plain 5e. */
final class Tweaks {
    static final String RULE = "revised.feat";

    private Tweaks() {}

    /** Durable. */
    record Tireless() implements Knack, Hooks {
        @Override
        public void saving(SavingThrow save, Table table) {
            if (save.against().save() == Ability.CON
                    && save.against().conditions().contains(Condition.EXHAUSTION)) {
                save.addAdvantage("Durable");
            }
        }
    }

    record DragonHide() implements Knack, Toughness {
        private static final Hide SCALES = new Hide(3, "Dragon Hide", DamageType::isPhysical, false);

        @Override
        public @Nullable Hide against(Combatant bearer, Harm harm) {
            return harm.isCritical() && !harm.potency().isMagical() ? SCALES : null;
        }

        @Override
        public List<Stat> stats(Sheet sheet) {
            return List.of(new Stat(SCALES.source(), "DR 3", "against critical hits of nonmagical physical damage"));
        }
    }

    /** Elemental Adept, for damage from any source. */
    record Attuned() implements Knack {
        @Override
        public StatBlock refit(StatBlock creature) {
            var resistances = ElementalAdept.types(creature).stream()
                    .map(it -> new DamageTrait(DamageTrait.Kind.RESISTANCE, it, DamageTrait.Against.ANYTHING));
            var all = Stream.concat(creature.damageTraits().stream(), resistances)
                    .distinct()
                    .toList();
            return creature.changed(draft -> draft.damageTraits = all);
        }

        @Override
        public List<Hooks> hooks(Sheet sheet) {
            var types = ElementalAdept.types(sheet.creature());
            return List.of((Overcoming) (type, potency) -> types.contains(type));
        }
    }

    /** Grappler. */
    record Crusher() implements Knack, Wrestling.Seizing {
        private static final Damage SQUEEZE = new Damage(Dice.of(1, 4), DamageType.BLUDGEONING);

        @Override
        public List<Hooks> hooks(Sheet sheet) {
            return List.of(new Grappler(true), this);
        }

        @Override
        public void grappled(Combatant bearer, Combatant held, Table table) {
            int amount = new Tally(table, bearer, "grapple damage")
                    .roll(SQUEEZE.dice())
                    .report(RULE);
            var unarmed = bearer.sheet().strikes().stream()
                    .filter(it -> it.attack().isUnarmed() && !it.damage().isEmpty())
                    .findFirst();
            if (unarmed.isPresent()) {
                var dice = unarmed.get().damage().get(0).dice();
                amount = Math.max(
                        amount,
                        new Tally(table, bearer, "unarmed strike, if it is more")
                                .roll(dice)
                                .report(RULE));
            }
            Wounds.inflict(
                    new Harm(Potency.MUNDANE)
                            .from(bearer)
                            .add(amount, SQUEEZE.type())
                            .countDice(1),
                    held,
                    bearer.fight(),
                    table);
        }
    }
}
