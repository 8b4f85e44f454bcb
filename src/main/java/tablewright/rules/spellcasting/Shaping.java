package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.spell.SpellDuration;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.Rewriting;
import tablewright.rules.features.Swayed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DamageDice;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;

/**
 * The metamagic on the spell that its bearer is casting. It is borne from paying until the spell has taken effect.
 *
 * @param rerolls how many damage dice an empowered spell may roll again
 */
record Shaping(List<Metamagic> chosen, int rerolls) implements Effect, DamageDice {
    private static final int LONGEST_EXTENDED = 24 * 60 * SpellDuration.ROUNDS_A_MINUTE;

    static Shaping of(List<Metamagic> chosen, Combatant caster) {
        return new Shaping(chosen, Math.max(1, caster.creature().modifier(Ability.CHA)));
    }

    /** How often the bearer has overchanneled since its last long rest. */
    record Overchanneled(int times) implements Effect {
        private static final int BURN_DIE = 12;

        static void suffer(int level, Combatant caster, Table table) {
            var before = caster.effects().first(Overchanneled.class);
            int times = before == null ? 0 : before.times;
            caster.effects().removeAll(Overchanneled.class);
            caster.effects().add(new Overchanneled(times + 1), Expiry.NEVER);
            if (times > 0) {
                var dice = Dice.of(Math.min(Dice.MAX_DICE, (1 + times) * level), BURN_DIE);
                int amount =
                        new Tally(table, caster, "overchanneling").roll(dice).report(Metamagic.RULE);
                Wounds.inflictWhole(
                        new Harm(Potency.SPELL).add(amount, DamageType.NECROTIC), caster, caster.fight(), table);
            }
        }

        @Override
        public String label() {
            return "Overchanneled" + (times > 1 ? " ×" + times : "");
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return rest == Rest.LONG ? Optional.empty() : Optional.of(this);
        }
    }

    boolean has(Metamagic metamagic) {
        return chosen.contains(metamagic);
    }

    Feature feature(Castable castable, int level) {
        var plain = castable.at(level).feature();
        if (chosen.isEmpty()) {
            return plain;
        }
        var affects = has(Metamagic.DISTANT) ? Reach.doubled(plain.affects()) : plain.affects();
        if (has(Metamagic.TWINNED)) {
            affects = affects instanceof Affects.Shots it
                    ? new Affects.Picked(it.within(), 2, Affects.Whom.ENEMIES)
                    : Reach.widened(affects, 1, 0);
        }
        return castable.spell().feature(level, plain.limit(), affects, outcomes(plain.outcomes()));
    }

    List<Outcome> outcomes(List<Outcome> plain) {
        return has(Metamagic.OVERCHANNEL) ? Rewriting.allDamage(plain, Rewriting::highest) : plain;
    }

    int rounds(Castable castable, int level) {
        int rounds = castable.at(level).rounds();
        return has(Metamagic.EXTENDED) && rounds < LONGEST_EXTENDED ? Math.min(LONGEST_EXTENDED, 2 * rounds) : rounds;
    }

    /** Marks those whose saves it changes. */
    void sway(List<Combatant> targets, Combatant caster, Table table) {
        if (chosen.isEmpty()) {
            return;
        }
        var known = targets.stream().filter(it -> !it.isHidden()).distinct().toList();
        if (has(Metamagic.CAREFUL)) {
            known.stream()
                    .filter(it -> it.side() == caster.side())
                    .limit(rerolls)
                    .forEach(it -> mark(it, Swayed.Sway.SUCCESS, Metamagic.CAREFUL));
        }
        var enemies = Lists.only(known, it -> it.side() != caster.side());
        if (has(Metamagic.HEIGHTENED) && !enemies.isEmpty()) {
            var target = table.pick(caster, "heightened", "Heightened Spell: who has disadvantage?", enemies);
            mark(target, Swayed.Sway.DISADVANTAGE, Metamagic.HEIGHTENED);
        }
    }

    private static void mark(Combatant target, Swayed.Sway sway, Metamagic reason) {
        target.effects().add(new Swayed(sway, reason.label()), Expiry.NEVER);
    }

    @Override
    public String label() {
        return chosen.stream().map(Metamagic::label).collect(Collectors.joining(", "));
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public Table forAttack(Blow blow, Table table) {
        return blow.strike().attack().isSpell() ? empowering(table) : table;
    }

    @Override
    public Table forEffect(Damage part, Potency potency, Table table) {
        return potency == Potency.SPELL ? empowering(table) : table;
    }

    private Table empowering(Table table) {
        return has(Metamagic.EMPOWERED) && rerolls > 0 ? new Empowering(table) : table;
    }
}
