package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** Works out a paper character's attacks. Each counts proficiency, which the rules in force may take off again. */
final class Arsenal {
    private static final int REACH = 5;
    private static final int LONG_REACH = 10;
    private static final Damage FIST = Damage.parse("1 bludgeoning");
    private static final Range USUAL_RANGE = new Range(60, 60);

    private final PaperCharacter owner;
    private final List<WorkedAttack> attacks = new ArrayList<>();

    Arsenal(PaperCharacter owner, Armory armory) {
        this.owner = owner;
        for (var line : owner.attacks()) {
            attacks.add(line.weapon() == null ? freeText(line) : withWeapon(line, armory.weapon(line.weapon())));
        }
        if (!isTaken(Attack.UNARMED)) {
            attacks.add(unarmed());
        }
    }

    /** A rule may add a strike that is on no line of the sheet, such as a shield bash, and so may magic ammunition. */
    WorkedAttack behind(Strike strike) {
        if (strike.attackIndex() < attacks.size()) {
            return attacks.get(strike.attackIndex());
        }
        var attack = strike.attack();
        for (var worked : attacks) {
            if (attack.weapon() != null
                    && attack.weapon().equals(worked.attack().weapon())) {
                return worked;
            }
        }
        var modifier = owner.modifier(attack.ability());
        var dice = attack.damage().get(0).dice().withBonus(0);
        return new WorkedAttack(attack, new Derived(modifier, null), dice, modifier, false);
    }

    List<Attack> attacks() {
        return attacks.stream().map(WorkedAttack::attack).toList();
    }

    /** Extra Attack never covers spells. */
    List<Routine> routines() {
        if (owner.attacksPerAction() == 1) {
            return List.of();
        }
        var names = attacks().stream().filter(it -> !it.isSpell()).map(Attack::name);
        return List.of(Routine.of(owner.attacksPerAction(), names.collect(Collectors.toSet())));
    }

    private WorkedAttack withWeapon(PaperAttack line, Weapon weapon) {
        var ability = weapon.ranged() ? Ability.DEX : Ability.STR;
        if (weapon.is(Weapon.Property.FINESSE)) {
            ability = owner.scores().best(Ability.STR, Ability.DEX);
        }
        var toHit = toHit(ability, line);
        var bonus = owner.modifier(ability).plus(line.magic(), "magic");
        var own = weapon.damage().dice();
        var dice = line.damage();
        if (dice == null && own.mean() > 0) {
            dice = own.plus(bonus.value());
        }
        // Typed dice other than the weapon's own, such as a monk's, say nothing about a second hand.
        var twoHanded =
                weapon.versatileDamage() != null && dice != null && dice.terms().equals(own.terms())
                        ? weapon.versatileDamage().withBonus(dice.bonus())
                        : null;
        var usualName = weapon.name() + (line.magic() == 0 ? "" : " " + Figure.signed(line.magic()));
        int reach = weapon.is(Weapon.Property.REACH) ? LONG_REACH : REACH;
        var attack = new Attack(
                unique(line.name().isEmpty() ? usualName : line.name()),
                toHit.value(),
                ability,
                weapon.ranged() ? 0 : reach,
                weapon.range(),
                damage(dice, weapon.damage().type(), line),
                twoHanded,
                null,
                weapon,
                line.magic() == 0 ? PaperAttack.potencyOf(weapon.make().metal()) : Potency.MAGIC_WEAPON,
                line.note());
        return new WorkedAttack(attack, toHit, dice == null ? null : own, bonus, line.damage() != null);
    }

    private WorkedAttack freeText(PaperAttack line) {
        var ability = abilityBehind(line);
        var toHit = toHit(ability, line);
        var potency = line.magic() == 0 ? Potency.MUNDANE : Potency.MAGIC_WEAPON;
        int reach = line.range() == null ? REACH : line.range().normal();
        var attack = new Attack(
                unique(line.name()),
                toHit.value(),
                ability,
                line.ranged() ? 0 : reach,
                line.ranged() ? Objects.requireNonNullElse(line.range(), USUAL_RANGE) : null,
                damage(line.damage(), DamageType.UNTYPED, line),
                null,
                null,
                null,
                line.spell() ? Potency.SPELL : potency,
                line.note());
        return new WorkedAttack(attack, toHit, null, Figure.ZERO, false);
    }

    private WorkedAttack unarmed() {
        var strength = owner.modifier(Ability.STR);
        var toHit = new Derived(strength.plus(owner.proficiencyBonus(), "proficiency"), null);
        String listed = owner.picks().get(PaperAttack.UNARMED_DAMAGE);
        var own = listed == null ? FIST : Damage.parse(listed);
        var damage = own.withDice(
                own.dice().terms().isEmpty()
                        ? Dice.flat(Math.max(0, own.dice().bonus() + strength.value()))
                        : own.dice().plus(strength.value()));
        var attack = new Attack(
                Attack.UNARMED,
                toHit.value(),
                Ability.STR,
                REACH,
                null,
                List.of(damage),
                null,
                null,
                null,
                Potency.MUNDANE,
                "");
        return new WorkedAttack(attack, toHit, own.dice(), strength, false);
    }

    /** Of the abilities that such an attack can use: the one that gives the bonus typed in, or else the best. */
    private Ability abilityBehind(PaperAttack line) {
        var physical = line.ranged() ? List.of(Ability.DEX, Ability.STR) : List.of(Ability.STR, Ability.DEX);
        var candidates = line.spell() ? List.of(Ability.INT, Ability.WIS, Ability.CHA) : physical;
        return Collections.max(
                candidates,
                Comparator.comparing((Ability it) -> Objects.equals(
                                line.toHit(), toHit(it, line).workedOut().value()))
                        .thenComparingInt(owner.scores()::modifier));
    }

    private Derived toHit(Ability ability, PaperAttack line) {
        var workedOut = owner.modifier(ability)
                .plus(owner.proficiencyBonus(), "proficiency")
                .plus(line.magic(), "magic");
        return new Derived(workedOut, line.toHit());
    }

    private static List<Damage> damage(@Nullable Dice dice, DamageType usualType, PaperAttack line) {
        var type = Objects.requireNonNullElse(line.damageType(), usualType);
        var parts = new ArrayList<Damage>();
        if (dice != null) {
            parts.add(new Damage(dice, type));
        }
        if (line.extraDamage() != null) {
            parts.add(new Damage(line.extraDamage(), Objects.requireNonNullElse(line.extraDamageType(), type)));
        }
        return parts;
    }

    /** Routines and players tell attacks apart by name, so a second dagger is "Dagger 2". */
    private String unique(String name) {
        var candidate = name;
        for (int number = 2; isTaken(candidate); number++) {
            candidate = name + " " + number;
        }
        return candidate;
    }

    private boolean isTaken(String name) {
        return attacks.stream().anyMatch(it -> it.attack().name().equalsIgnoreCase(name));
    }
}
