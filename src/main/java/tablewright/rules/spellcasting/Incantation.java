package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.features.Cast;
import tablewright.rules.features.Counters;
import tablewright.rules.features.Invocation;
import tablewright.rules.features.Spells;
import tablewright.rules.features.Swayed;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.SpellDeed;

/** Casting one spell whose level, payment and metamagic are decided. */
record Incantation(Castable castable, Cost cost, Payment payment, List<Metamagic> chosen) implements SpellDeed.Decided {
    @Override
    public int level() {
        return payment.level();
    }

    @Override
    public String key() {
        return castable.key();
    }

    /** Targets come first, so that finding none costs nothing. */
    @Override
    public void perform(Combatant caster, Fight fight, Table table) {
        cast(Invocation.Occasion.NONE, caster, table);
    }

    /** Returns whether it has countered the spell that it answers. */
    boolean cast(Invocation.Occasion occasion, Combatant caster, Table table) {
        var shaping = Shaping.of(chosen, caster);
        var invocation = aim(shaping, occasion, caster, table);
        if (invocation == null) {
            return false;
        }
        spend(shaping, caster, table);
        release(invocation, shaping, caster, table);
        suffer(caster, table);
        return invocation.hasCountered();
    }

    @Override
    public void pay(Combatant caster, Fight fight, Table table) {
        spend(Shaping.of(chosen, caster), caster, table);
        suffer(caster, table);
    }

    /** For a spell that was paid for on an earlier turn. */
    static void takeEffect(Castable castable, int level, Combatant caster, Table table) {
        var shaping = Objects.requireNonNullElse(caster.effects().first(Shaping.class), Shaping.of(List.of(), caster));
        var paid = new Incantation(castable, Cost.NOTHING, new Payments.Paid(level), shaping.chosen());
        var invocation = paid.aim(shaping, Invocation.Occasion.NONE, caster, table);
        if (invocation != null) {
            paid.release(invocation, shaping, caster, table);
        }
    }

    private @Nullable Invocation aim(Shaping shaping, Invocation.Occasion occasion, Combatant caster, Table table) {
        var spell = castable.spell();
        var feature = shaping.feature(castable, level());
        var power = castable.power();
        var cast = new Cast(
                spell.name(),
                Cast.nameOf(caster),
                level(),
                castable.tier(level()),
                power.ability(),
                castable.attack(),
                SpellFigures.listedDc(caster.creature(), power),
                shaping.rounds(castable, level()),
                castable.at(level()).concentration());
        var invocation = Invocation.aim(feature, cast, occasion, caster, table);
        if (invocation.targets().isEmpty() && Obstacles.needsATarget(castable, level(), caster)) {
            Unready.tell(castable, Obstacles.noTarget(feature), caster, table);
            return null;
        }
        return invocation;
    }

    private void spend(Shaping shaping, Combatant caster, Table table) {
        Gestures.freeAHand(castable, chosen, caster, table);
        caster.budget().spend(cost);
        payment.spend(caster, table);
        if (castable.item().isEmpty()) {
            SpellsThisTurn.note(castable.spell(), cost, caster);
        }
        caster.effects().removeAll(Shaping.class);
        if (!chosen.isEmpty()) {
            Counters.spend(caster, Metamagic.POINTS, Metamagic.points(chosen, level()));
            caster.effects().add(shaping, Expiry.END_OF_ROUND);
        }
    }

    private void suffer(Combatant caster, Table table) {
        if (caster.isAlive()) {
            payment.aftermath(caster, table);
        }
        if (chosen.contains(Metamagic.OVERCHANNEL) && caster.isAlive()) {
            Shaping.Overchanneled.suffer(level(), caster, table);
        }
    }

    private void release(Invocation invocation, Shaping shaping, Combatant caster, Table table) {
        var spell = castable.spell();
        var fight = caster.fight();
        fight.noteUse(caster, spell.name());
        var targets = invocation.targets();
        if (caster.isHidden() && invocation.isHostile()) {
            fight.reveal(caster, table);
        }
        boolean noticed = !shaping.has(Metamagic.SUBTLE) && !spell.components().isEmpty();
        if (noticed && SpellReactions.isCountered(caster, level(), table)) {
            table.tell(Line.Kind.DEED, Spells.CAST, "{}'s spell is countered, and fails.", caster);
        } else if (isManaged(caster, table)) {
            announce(shaping, caster, table);
            if (castable.grant().innate() == null) {
                Materials.consume(spell, caster, table);
            }
            var mastery = new Mastery(castable, level(), caster.creature());
            mastery.sculpt(invocation, caster, table);
            shaping.sway(invocation.targets(), caster, table);
            SpellReactions.offerWards(spell, invocation.targets(), caster, table);
            invocation.resolve(
                    !castable.isAutomated(),
                    shaping.outcomes(castable.at(level()).laterShots()));
            mastery.reward(targets, caster, table);
            if (!shaping.chosen().isEmpty()) {
                targets.forEach(it -> it.effects().removeAll(Swayed.class));
            }
            for (var hook : caster.hooksAt(HookPoint.HAS_CAST)) {
                hook.hasCast(caster, spell, level(), table);
            }
        }
        caster.effects().removeAll(Shaping.class);
    }

    /** A scroll of a spell that is beyond its reader takes a check. */
    private boolean isManaged(Combatant caster, Table table) {
        var innate = castable.grant().innate();
        if (innate == null || innate.checkDc() == 0) {
            return true;
        }
        var ability = castable.power().ability();
        int total = Check.of(
                        caster, ability, "spellcasting check", caster.sheet().check(ability))
                .roll(Spells.CAST, caster.fight(), table)
                .total();
        if (total < innate.checkDc()) {
            table.tell(Spells.CAST, "{}'s spell fails: {} against DC {}.", caster, total, innate.checkDc());
        }
        return total >= innate.checkDc();
    }

    private void announce(Shaping shaping, Combatant caster, Table table) {
        if (!table.listening()) {
            return;
        }
        String how = payment instanceof Payments.Ritual
                ? " as a ritual"
                : level() > castable.spell().level() ? " at level " + level() : "";
        table.tell(
                Line.Kind.DEED,
                Spells.CAST,
                "{} casts {}{}{}.",
                caster,
                castable.name(),
                how,
                chosen.isEmpty() ? "" : ", with " + shaping.label());
    }
}
