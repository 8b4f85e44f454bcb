package tablewright.rules.features;

import java.util.ArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** What modifiers do to rolls and figures. */
public final class Modifiers {
    private Modifiers() {}

    /** What a combatant's traits and effects add to a house rule's figure, which they name by its key. */
    public static Figure adjustment(Combatant bearer, String figure) {
        var sum = Figure.ZERO;
        for (var hook : bearer.hooksAt(HookPoint.QUALITIES)) {
            if (hook instanceof Modifying source) {
                var modifiers = source.modifiers();
                for (int i = 0; i < modifiers.size(); i++) {
                    var modifier = modifiers.get(i);
                    if (modifier instanceof Modifier.Adjust it
                            && it.figure().equals(figure)
                            && source.appliesAt(Moment.of(bearer))) {
                        sum = sum.plus(it.bonus(), source.reason(bearer));
                    }
                }
            }
        }
        return sum;
    }

    static boolean ignoresSpell(Combatant bearer, int level) {
        return mayHaveAny(bearer)
                && any(bearer, it -> it instanceof Modifier.IgnoresSpells spells && level <= spells.upToLevel());
    }

    static boolean isImmune(Combatant bearer, Condition condition) {
        return bearer.creature().conditionImmunities().contains(condition)
                || any(
                        bearer,
                        it -> it instanceof Modifier.ImmuneTo immune
                                && immune.conditions().contains(condition));
    }

    private static boolean mayHaveAny(Combatant bearer) {
        return bearer.heeds(HookPoint.QUALITIES) || !bearer.fight().watchers().isEmpty();
    }

    private static boolean any(Combatant bearer, Predicate<Modifier> test) {
        for (var hook : bearer.hooksAt(HookPoint.QUALITIES)) {
            if (hook instanceof Modifying source && any(source, bearer, test)) {
                return true;
            }
        }
        return !bearer.fight().watchers().isEmpty() && Lists.any(Aura.on(bearer), it -> any(it, bearer, test));
    }

    private static boolean any(Modifying source, Combatant bearer, Predicate<Modifier> test) {
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            if (modifier instanceof Modifier.When when
                    ? any(new Conditional(source, when), bearer, test)
                    : test.test(modifier) && source.appliesAt(Moment.of(bearer))) {
                return true;
            }
        }
        return false;
    }

    static boolean concerns(Roll roll, Strike strike) {
        return roll == Roll.ATTACKS
                || (roll == Roll.MELEE_ATTACKS && !strike.isRanged())
                || (roll == Roll.STRENGTH_ATTACKS && strike.attack().ability() == Ability.STR);
    }

    static boolean concerns(Roll roll, SavingThrow save) {
        return roll == Roll.SAVES || roll == Roll.savesOf(save.against().save());
    }

    static boolean concerns(Roll roll, Check check) {
        return roll == Roll.CHECKS
                || roll == Roll.checksOf(check.ability())
                || (roll == Roll.INITIATIVE && check.purpose().equals("initiative"))
                || (roll == Roll.PERCEPTION && check.uses(Skill.PERCEPTION))
                || (roll == Roll.STEALTH && check.uses(Skill.STEALTH));
    }

    static void onAttack(Modifying source, Blow blow, Table table) {
        var bearer = blow.attacker();
        var strike = blow.strike();
        var change = Change.of(source, roll -> concerns(roll, strike));
        if (change != null && source.appliesAt(Moment.of(bearer, blow))) {
            source.applied(bearer, table);
            change.apply(source.reason(bearer), blow::addAdvantage, blow::addDisadvantage);
            blow.addBonus(change.roll(bearer, source.reason(bearer), table), source.reason(bearer));
        }
        if (source.lists(Quality.ALWAYS_HITS) && source.appliesAt(Moment.of(bearer, blow))) {
            blow.makeSure();
        }
    }

    static void onBeingAttacked(Modifying source, Blow blow, Table table) {
        var bearer = blow.target();
        var change = Change.of(source, roll -> roll == Roll.ATTACKS_AGAINST_IT);
        if (change != null && source.appliesAt(Moment.of(bearer, blow))) {
            change.apply(source.reason(bearer), blow::addAdvantage, blow::addDisadvantage);
            blow.addBonus(change.roll(bearer, source.reason(bearer), table), source.reason(bearer));
        }
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i) instanceof Modifier.ArmorClass it && source.appliesAt(Moment.of(bearer, blow))) {
                if (it.bonus() > 0 && source instanceof Imposed) {
                    blow.ward(it.bonus(), source.reason(bearer));
                } else {
                    blow.raiseToBeat(it.bonus(), source.reason(bearer));
                }
            } else if (modifiers.get(i) instanceof Modifier.Decoys it && source.appliesAt(Moment.of(bearer, blow))) {
                Doubles.draw(it.count(), source, blow, table);
            } else if (modifiers.get(i) instanceof Modifier.LeastArmorClass it
                    && source.appliesAt(Moment.of(bearer, blow))) {
                toughen(it.least(), source.reason(bearer), blow);
            } else if (modifiers.get(i) instanceof Modifier.Has it
                    && it.quality() == Quality.NO_ADVANTAGE_AGAINST_IT
                    && source.appliesAt(Moment.of(bearer, blow))) {
                blow.denyAdvantage();
            } else if (modifiers.get(i) instanceof Modifier.IgnoresSpells it
                    && blow.strike().attack().isSpell()) {
                table.tell(
                        Line.Kind.RULING,
                        "fight.ruling",
                        "{} ignores this if it is a spell of level {} or lower.",
                        bearer,
                        it.upToLevel());
            }
        }
    }

    private static void toughen(int least, String reason, Blow blow) {
        var sheet = blow.target().sheet();
        if (sheet.rules().defense().hasArmorClass()) {
            blow.raiseToBeat(Math.max(0, least - sheet.toBeat().value()), reason);
        } else if (least - 10 > sheet.damageReduction().value()) {
            blow.meetReduction(Figure.of(least - 10, reason));
        }
    }

    /** These dice are neither doubled nor explode. */
    static void onCriticalHit(Modifying source, Blow blow, Harm harm, Table table) {
        var own = blow.damage().get(0);
        var attacker = blow.attacker();
        for (var modifier : source.modifiers()) {
            if (modifier instanceof Modifier.CriticalDice it
                    && !own.dice().terms().isEmpty()
                    && source.appliesAt(Moment.of(attacker, blow))) {
                var dice = Dice.of(it.count(), own.dice().terms().get(0).sides());
                harm.add(new Tally(table, attacker, source.reason(attacker)).roll(dice), "5e.damage", own);
            }
        }
    }

    static void onHit(Modifying source, Blow blow) {
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            boolean bears = modifier instanceof Modifier.ExtraDamage
                    || modifier instanceof Modifier.Has
                    || modifier instanceof Modifier.WeaponDice
                    || modifier instanceof Modifier.CriticalFrom;
            if (bears && !blow.damage().isEmpty() && source.appliesAt(Moment.of(blow.attacker(), blow))) {
                changeDamage(modifier, blow);
            }
        }
    }

    private static void changeDamage(Modifier modifier, Blow blow) {
        var own = blow.damage().get(0).dice();
        if (modifier instanceof Modifier.ExtraDamage extra
                && !blow.strike().attack().isSpell()) {
            var type = extra.type();
            if (type == null && Lists.all(extra.amount().terms(), Term::subtracted)) {
                var terms = Stream.concat(own.terms().stream(), extra.amount().terms().stream());
                setOwnDice(new Dice(terms.toList(), own.bonus() + extra.amount().bonus()), blow);
            } else {
                addDamage(new Damage(extra.amount(), type == null ? DamageType.UNTYPED : type), blow);
            }
        } else if (modifier instanceof Modifier.CriticalFrom it && blow.natural() >= it.face()) {
            blow.makeCritical();
        } else if (modifier instanceof Modifier.WeaponDice it
                && !own.terms().isEmpty()
                && !blow.strike().attack().isSpell()) {
            var terms = new ArrayList<>(own.terms());
            terms.set(0, Term.of(terms.get(0).count() + it.count(), terms.get(0).sides()));
            setOwnDice(new Dice(terms, own.bonus()), blow);
        } else if (modifier instanceof Modifier.Has has) {
            switch (has.quality()) {
                case HALF_DAMAGE_DICE -> setOwnDice(scaled(own, 1), blow);
                case DOUBLE_DAMAGE_DICE -> setOwnDice(scaled(own, 4), blow);
                case ALWAYS_CRITICAL -> blow.makeCritical();
                default -> {}
            }
        }
    }

    static void addDamage(Damage extra, Blow blow) {
        blow.addDamage(typedLike(blow, extra));
    }

    /** Untyped damage takes the weapon's type. */
    static Damage typedLike(Blow blow, Damage extra) {
        boolean borrows = extra.type() == DamageType.UNTYPED && !blow.damage().isEmpty();
        return borrows ? new Damage(extra.dice(), blow.damage().get(0).type(), extra.unblockable()) : extra;
    }

    private static void setOwnDice(Dice dice, Blow blow) {
        var parts = new ArrayList<>(blow.damage());
        parts.set(0, parts.get(0).withDice(dice));
        blow.setDamage(parts);
    }

    private static Dice scaled(Dice dice, int halves) {
        var terms = dice.terms().stream()
                .map(it -> it.subtracted() || it.kept() < it.count()
                        ? it
                        : Term.of(Math.min(Dice.MAX_DICE, Math.max(1, it.count() * halves / 2)), it.sides()));
        return new Dice(terms.toList(), dice.bonus());
    }

    static void onSave(Modifying source, SavingThrow save, Table table) {
        var bearer = save.saver();
        var change = Change.of(source, roll -> concerns(roll, save));
        if (change != null && source.appliesAt(Moment.of(save))) {
            source.applied(bearer, table);
            change.apply(source.reason(bearer), save::addAdvantage, save::addDisadvantage);
            save.addBonus(change.roll(bearer, source.reason(bearer), table), source.reason(bearer));
        }
    }

    /** A check's hooks cannot roll, so dice count at their mean. */
    static void onCheck(Modifying source, Check check) {
        var bearer = check.roller();
        var change = Change.of(source, roll -> concerns(roll, check));
        if (change != null && source.appliesAt(Moment.of(bearer))) {
            change.apply(source.reason(bearer), check::addAdvantage, check::addDisadvantage);
            check.addBonus(
                    (int) change.bonuses().stream().mapToDouble(Dice::mean).sum(), source.reason(bearer));
        }
    }
}
