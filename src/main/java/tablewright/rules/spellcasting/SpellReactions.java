package tablewright.rules.spellcasting;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Affected;
import tablewright.rules.features.Asked;
import tablewright.rules.features.Invocation;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.effects.Hiding;

/**
 * Asks a caster about a reaction at its moment. Nothing is told unless the spell is cast, and the question names no
 * hidden creature and no spell that is being cast.
 */
final class SpellReactions {
    static final String KIND = "reaction-spell";

    /** Below this, the number to beat is only a sum of bonuses, and says nothing of whether a roll would hit. */
    private static final int LOWEST_ARMOR_CLASS = 5;

    /** A bot lets lesser spells go by. */
    private static final int WORTH_COUNTERING = 2;

    private static final Labeled<Boolean> NO = new Labeled<>("no", "No", false);

    private SpellReactions() {}

    static void offerDeflection(Spellbook book, Blow blow, D20 roll, Table table) {
        var caster = blow.target();
        var cued = book.cuedBy(Spell.Cue.WOULD_BE_HIT);
        for (int i = 0; i < cued.size(); i++) {
            var castable = cued.get(i);
            if (!isFutile(castable, blow, roll) && isOpen(castable, caster)) {
                var occasion = new Invocation.Occasion(blow, blow.attacker(), null);
                offer(castable, () -> blow.attacker() + "'s attack would hit.", occasion, true, caster, table);
            }
        }
    }

    private static boolean isFutile(Castable castable, Blow blow, D20 roll) {
        int toBeat = blow.toBeat().value();
        int bonus = castable.deflection();
        var rules = blow.fight().rules();
        return bonus > 0
                && toBeat >= LOWEST_ARMOR_CLASS
                && !rules.defense().wardsReduce()
                && rules.attackDie().hits(roll, toBeat + bonus);
    }

    static int armorClassOf(Outcome outcome) {
        if (outcome instanceof Abiding.Effect effect) {
            return effect.modifiers().stream()
                    .mapToInt(modifier -> modifier instanceof Modifier.ArmorClass it ? it.bonus() : 0)
                    .sum();
        }
        return outcome instanceof Acting.Deflect it ? it.bonus() : 0;
    }

    /** For those of a spell's targets who have a reaction that stops it. */
    static void offerWards(Spell spell, List<Combatant> targets, Combatant attacker, Table table) {
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            if (castsAnything(target) && targets.indexOf(target) == i) {
                offerWards(spell, target, attacker, table);
            }
        }
    }

    private static void offerWards(Spell spell, Combatant target, Combatant attacker, Table table) {
        for (var castable : Spellbook.of(target).cuedBy(Spell.Cue.WOULD_BE_HIT)) {
            if (castable.stops(spell) && isOpen(castable, target)) {
                var occasion = new Invocation.Occasion(null, attacker, null);
                offer(castable, () -> spell.name() + " is aimed at you.", occasion, true, target, table);
            }
        }
    }

    static void offerRetort(Spellbook book, @Nullable Combatant dealer, Combatant caster, Table table) {
        if (dealer == null || dealer.side() == caster.side()) {
            return;
        }
        for (var castable : open(book, Spell.Cue.HURT_BY_ANOTHER, caster)) {
            if (canAnswer(castable, caster, dealer)) {
                var occasion = new Invocation.Occasion(null, dealer, null);
                offer(castable, () -> dealer + " has hurt you.", occasion, true, caster, table);
            }
        }
    }

    /** Offers each enemy who sees it its chance, until one succeeds. */
    static boolean isCountered(Combatant caster, int level, Table table) {
        var all = caster.fight().combatants();
        for (int i = 0; i < all.size(); i++) {
            var enemy = all.get(i);
            if (enemy.side() != caster.side() && castsAnything(enemy) && counters(enemy, caster, level, table)) {
                return true;
            }
        }
        return false;
    }

    private static boolean counters(Combatant enemy, Combatant caster, int level, Table table) {
        var occasion = new Invocation.Occasion(null, caster, level);
        boolean usually = level >= WORTH_COUNTERING;
        for (var castable : open(Spellbook.of(enemy), Spell.Cue.SEES_A_SPELL, enemy)) {
            if (canAnswer(castable, enemy, caster)
                    && offer(castable, () -> caster + " is casting a spell.", occasion, usually, enemy, table)) {
                return true;
            }
        }
        return false;
    }

    private static boolean canAnswer(Castable castable, Combatant caster, Combatant other) {
        var feature = castable.at(castable.lowestLevel()).feature();
        int feet = Affected.reach(feature.affects());
        return other.isAlive()
                && Invocation.isFitting(feature, caster, other)
                && !other.isHidden()
                && !other.effects().has(Hiding.class)
                && Conditions.perceives(caster, other)
                && Targets.mayHarm(caster, other)
                && (feet == 0
                        || !caster.fight()
                                .geometry()
                                .inRange(caster, feet, List.of(other))
                                .isEmpty());
    }

    private static boolean castsAnything(Combatant combatant) {
        return combatant.creature().spellcasting().castsAnything();
    }

    private static List<Castable> open(Spellbook book, Spell.Cue cue, Combatant caster) {
        var cued = book.cuedBy(cue);
        return cued.isEmpty() ? cued : Lists.only(cued, it -> isOpen(it, caster));
    }

    private static boolean isOpen(Castable castable, Combatant caster) {
        return caster.isStanding()
                && caster.budget().has(Cost.REACTION)
                && Obstacles.toStarting(castable, Cost.REACTION, List.of(), caster)
                        .isEmpty();
    }

    /** Returns whether it has countered a spell. */
    private static boolean offer(
            Castable castable,
            Supplier<String> situation,
            Invocation.Occasion occasion,
            boolean usually,
            Combatant caster,
            Table table) {
        if (!caster.budget().has(Cost.REACTION)) {
            return false;
        }
        var payments = Payments.worthAsking(castable, caster);
        List<Choice> options = Lists.map(payments, it -> new CastSpell.Offer(it, castable, caster));
        var orNot = Lists.plus(options, NO);
        // The order is always the same: what a bot would do tells of the level of the spell that is being cast.
        var question = new Asked<Choice>(
                KIND,
                () -> situation.get() + " Cast " + castable.name() + "?",
                orNot,
                () -> usually && !payments.get(0).strains() ? options.get(0) : NO);
        if (!(table.choose(caster, question) instanceof CastSpell.Offer offer)
                || !CastSpell.isConfirmed(offer.payment(), caster, table)) {
            return false;
        }
        var answered = occasion.other();
        if (occasion.spellLevel() != null && answered != null) {
            table.tell(Line.Kind.DEED, Spells.CAST, "{} begins a spell.", answered);
        }
        return new Incantation(castable, Cost.REACTION, offer.payment(), List.of()).cast(occasion, caster, table);
    }
}
