package tablewright.rules.fight;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** One attack under way. The defense rules decide which of its steps happen, and in what order. */
public final class Blow {
    private static final Hooks[] NO_HOOKS = {};

    private final Fight fight;
    private final Combatant attacker;
    private final Combatant target;
    private final Strike strike;
    private Edge edge = Edge.NONE;
    private Edge attackersEdge = Edge.NONE;
    private Figure toBeat;
    private List<Damage> damage;
    private Hooks[] attached = NO_HOOKS;
    private @Nullable Figure reduction;
    private Cover offeredCover = Cover.NONE;
    private Figure toHit;
    private int warded;
    private int natural;
    private boolean sure;
    private boolean landed;
    private boolean foiled;
    private boolean passesArmor;
    private boolean advantageDenied;
    private boolean maximized;
    private boolean critical;
    private boolean negated;
    private boolean unseen;
    private @Nullable Boolean ruledAware;

    /** As {@link Bits}. */
    private long disregarded;

    /** What usually bears on an attack roll, and a feat or feature can take out of it. */
    public enum Factor {
        LONG_RANGE,
        /** An enemy within 5 feet of a shooter. */
        CROWDING,
        /** Half and three-quarters cover. */
        PARTIAL_COVER,
        /** The advantage of standing over a prone target. */
        TARGET_PRONE
    }

    public Blow(Fight fight, Combatant attacker, Combatant target, Strike strike) {
        this.fight = fight;
        this.attacker = attacker;
        this.target = target;
        this.strike = strike;
        this.toBeat = target.sheet().toBeat();
        this.toHit = strike.toHit();
        this.damage = strike.damage();
    }

    public Fight fight() {
        return fight;
    }

    public Combatant attacker() {
        return attacker;
    }

    public Combatant target() {
        return target;
    }

    public Strike strike() {
        return strike;
    }

    /** An attack by the target on the attacker. */
    public Blow answeredWith(Strike weapon) {
        return new Blow(fight, /* attacker= */ target, /* target= */ attacker, weapon);
    }

    /** The same attack, as its attacker declared it, at somebody who has stepped in. */
    public Blow redirectedTo(Combatant other, Table table) {
        var blow = new Blow(fight, attacker, other, strike);
        blow.edge = attackersEdge;
        blow.attackersEdge = attackersEdge;
        blow.toHit = toHit;
        blow.damage = damage;
        blow.attached = attached;
        blow.reduction = reduction;
        blow.maximized = maximized;
        blow.unseen = unseen;
        Declaration.toTarget(blow, table);
        return blow;
    }

    /** Hooks for this attack alone, which run after the attacker's own. */
    public void attach(Hooks hooks) {
        var more = new Hooks[attached.length + 1];
        System.arraycopy(attached, 0, more, 0, attached.length);
        more[attached.length] = hooks;
        attached = more;
    }

    public <T> Optional<T> attached(Class<T> type) {
        for (var hooks : attached) {
            if (type.isInstance(hooks)) {
                return Optional.of(type.cast(hooks));
            }
        }
        return Optional.empty();
    }

    /** What a hit deals: the weapon's own dice first. */
    public List<Damage> damage() {
        return damage;
    }

    public void setDamage(List<Damage> parts) {
        damage = parts;
    }

    public void addDamage(Damage extra) {
        damage = Lists.plus(damage, extra);
    }

    /** The weapon's own dice count at their highest, and are not rolled. */
    public void maximize() {
        maximized = true;
    }

    public boolean isMaximized() {
        return maximized;
    }

    /** A hit is critical, as against a paralyzed target. */
    public void makeCritical() {
        critical = true;
    }

    /** Whether nothing, such as adamantine armor, keeps a hit on this target from being critical. */
    public boolean canBeCritical() {
        return !Qualities.has(target, Quality.NO_CRITICAL_HITS);
    }

    /** The face of the d20 that hit, or 0 before it lands. */
    public int natural() {
        return natural;
    }

    /** A hit deals no damage, though it is still a hit. */
    public void negateDamage() {
        negated = true;
    }

    /** This DR applies in place of the target's usual one. */
    public void meetReduction(Figure other) {
        reduction = other;
    }

    /** No DR of any kind applies. */
    public void passArmor() {
        passesArmor = true;
    }

    /** Only the best cover counts. */
    public void offerCover(Cover cover) {
        offeredCover = offeredCover.orBetter(cover);
    }

    public Cover cover() {
        var found = fight.geometry().cover(fight, attacker, target);
        var cover = offeredCover == Cover.NONE ? found : offeredCover.orBetter(found);
        return cover != Cover.TOTAL && disregards(Factor.PARTIAL_COVER) ? Cover.NONE : cover;
    }

    /** Long range and crowding must be disregarded as the attack is declared. */
    public void disregard(Factor factor) {
        disregarded |= Bits.of(factor);
    }

    boolean disregards(Factor factor) {
        return Bits.has(disregarded, factor);
    }

    /** The number to beat, with whatever has raised it but cover. */
    public Figure toBeat() {
        return toBeat;
    }

    /** Every source of advantage and disadvantage as things stand. A defense may yet change the conditions. */
    public Edge edge() {
        var all = Conditions.onAttack(this, edge);
        return advantageDenied ? all.withoutAdvantage() : all;
    }

    /** Once declared, it misses with no roll. */
    public void foil() {
        foiled = true;
    }

    /** No source of advantage counts. */
    public void denyAdvantage() {
        advantageDenied = true;
    }

    /** Whether it has hit, if only for no damage. */
    public boolean hasLanded() {
        return landed;
    }

    public int distance() {
        return fight.geometry().distance(attacker, target, strike.isRanged());
    }

    public boolean isWithinFiveFeet() {
        return distance() <= Geometry.SQUARE_FEET;
    }

    /** Whether the target knows that the attack is coming. */
    public boolean isPerceived() {
        return ruledAware != null ? ruledAware : !unseen && Conditions.perceives(target, attacker);
    }

    public void ruleAware(boolean aware) {
        ruledAware = aware;
    }

    /** The attacker strikes from hiding. */
    public void comeUnseen() {
        if (!unseen && !target.creature().sensesUnseen() && Conditions.perceives(target, attacker)) {
            unseen = true;
            addAdvantage("unseen attacker");
        }
    }

    public void addAdvantage(String source) {
        edge = edge.withAdvantage(source);
    }

    public void addDisadvantage(String source) {
        edge = edge.withDisadvantage(source);
    }

    public void addBonus(int amount, String source) {
        toHit = toHit.plus(amount, source);
    }

    /** It lands with no roll and no defense or, if it is rolled already, whatever the roll. */
    public void makeSure() {
        sure = true;
    }

    public void raiseToBeat(int amount, String source) {
        toBeat = toBeat.plus(amount, source);
    }

    /** What a spell adds to the target's Armor Class, which some rules make DR. */
    public void ward(int amount, String source) {
        if (fight.rules().defense().wardsReduce()) {
            warded += amount;
        } else {
            raiseToBeat(amount, source);
        }
    }

    /** The whole attack. */
    public void resolve(Table table) {
        declare(table);
        if (foiled) {
            table.tell("5e.attack", "{} misses without a roll.", attacker);
        } else if (sure) {
            table.tell("5e.attack", "{} hits without a roll.", attacker);
            land(new D20(0, 0), Guard.NONE, table);
        } else {
            fight.rules().defense().resolve(this, table);
        }
        if (attached.length > 0) {
            attached(Sequel.class).ifPresent(it -> it.follow(this, table));
        }
        for (var hook : target.hooksAt(HookPoint.WAS_ATTACKED)) {
            hook.wasAttacked(this, table);
        }
        for (var hook : attacker.hooksAt(HookPoint.ATTACK_ENDED)) {
            hook.attackEnded(this, table);
        }
    }

    public void declare(Table table) {
        Declaration.byAttacker(this, table);
        attackersEdge = edge;
        Declaration.toTarget(this, table);
        fight.watch().attackDeclared(this, table);
    }

    Hooks[] attackersHooks(HookPoint point) {
        var own = attacker.hooksAt(point);
        if (attached.length == 0 || own.length == 0) {
            return attached.length == 0 ? own : attached;
        }
        var all = new Hooks[own.length + attached.length];
        System.arraycopy(own, 0, all, 0, own.length);
        System.arraycopy(attached, 0, all, own.length, attached.length);
        return all;
    }

    public D20 rollAttack(Table table) {
        var sources = edge();
        var rules = fight.rules();
        return rules.attackDie()
                .roll(
                        Luck.of(attacker, table),
                        attacker,
                        toHit,
                        sources,
                        rules.advantage().net(sources));
    }

    /** Rolls to hit, and deals the damage if it does. */
    public void strikeThrough(Guard guard, Table table) {
        strikeThrough(rollAttack(table), guard, table);
    }

    /** Likewise, with an attack roll that is already made. */
    public void strikeThrough(D20 roll, Guard guard, Table table) {
        var cover = cover();
        if (cover != Cover.NONE) {
            raiseToBeat(cover.bonus(), cover.phrase());
        }
        var die = fight.rules().attackDie();
        boolean hits = AttackRoll.isOpen(this)
                ? stillHits(roll, () -> die.hits(roll, toBeat.value()), table)
                : die.hits(roll, toBeat.value());
        if (table.listening()) {
            AttackRoll.report(this, roll, hits, table);
        }
        if (hits) {
            land(roll, guard, table);
        }
    }

    /** Gives the attacker its chances to mend a miss, and then the others theirs to spoil a hit. */
    public boolean stillHits(D20 roll, BooleanSupplier hits, Table table) {
        return AttackRoll.stillHits(this, roll, hits, table);
    }

    boolean isSure() {
        return sure;
    }

    /** Deals the damage of a hit that this roll made. */
    public void land(D20 roll, Guard guard, Table table) {
        natural = roll.natural();
        landed = true;
        for (var hook : attackersHooks(HookPoint.HITS)) {
            hook.hits(this, table);
        }
        var harm = Hit.harmOf(this, roll.natural(), critical || Conditions.makeCritical(this), negated, table);
        var armor = reduction == null ? target.sheet().damageReduction() : reduction;
        harm.fromAttack(attacker, warded == 0 ? armor : armor.plus(warded, "bonus"));
        if (passesArmor) {
            harm.passArmor();
        }
        landed = Impact.deal(this, harm, guard, table);
        if (landed) {
            Impact.follow(this, harm, table);
        }
    }

    boolean isFoiled() {
        return foiled;
    }
}
