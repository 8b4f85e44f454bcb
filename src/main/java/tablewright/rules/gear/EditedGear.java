package tablewright.rules.gear;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;

/** A campaign's own figures for built-in gear, by key, to put into stat blocks that were made with the usual ones. */
public record EditedGear(Map<String, Weapon> weapons, Map<String, Armor> armors, Map<String, Shield> shields) {

    public boolean isEmpty() {
        return weapons.isEmpty() && armors.isEmpty() && shields.isEmpty();
    }

    /** Doing it twice changes nothing more. */
    public StatBlock refit(StatBlock creature) {
        if (isEmpty()) return creature;
        return creature.changed(draft -> {
            draft.protection = refit(creature.protection(), creature.abilities().modifier(Ability.DEX));
            draft.attacks = creature.attacks().stream().map(this::refit).toList();
            draft.forms = creature.forms().stream().map(this::refit).toList();
        });
    }

    private Protection refit(Protection old, int dexterity) {
        var armor = old.armor() == null ? null : armors.getOrDefault(old.armor().key(), old.armor());
        var carried = old.shields().stream()
                .map(it -> shields.getOrDefault(it.key(), it))
                .toList();
        int shieldBonus =
                carried.stream().mapToInt(Shield::armorClassBonus).max().orElse(0);
        int gained =
                armorClass(armor, dexterity) - armorClass(old.armor(), dexterity) + shieldBonus - old.shieldBonus();
        return new Protection(
                old.armorClass() + gained,
                armor,
                carried,
                old.natural(),
                old.armorMagic(),
                old.shieldMagic(),
                old.otherBonus());
    }

    private static int armorClass(@Nullable Armor armor, int dexterity) {
        return armor == null ? 0 : armor.baseArmorClass() + armor.dexterityBonus(dexterity);
    }

    private Attack refit(Attack attack) {
        var old = attack.weapon();
        var edited = old == null ? null : weapons.get(old.key());
        if (old == null || edited == null) return attack;
        var damage = new ArrayList<>(attack.damage());
        if (!damage.isEmpty()) {
            var first = damage.get(0);
            damage.set(
                    0,
                    new Damage(
                            swap(
                                    first.dice(),
                                    old.damage().dice(),
                                    edited.damage().dice()),
                            first.type() == old.damage().type()
                                    ? edited.damage().type()
                                    : first.type(),
                            first.unblockable()));
        }
        var twoHanded = attack.twoHandedDice();
        if (twoHanded != null && old.versatileDamage() != null) {
            twoHanded = edited.versatileDamage() == null
                    ? null
                    : swap(twoHanded, old.versatileDamage(), edited.versatileDamage());
        }
        return new Attack(
                attack.name(),
                attack.toHit(),
                attack.ability(),
                attack.reach() == 0 ? 0 : Math.max(5, attack.reach() + reach(edited) - reach(old)),
                attack.range() != null && attack.range().equals(old.range()) && edited.range() != null
                        ? edited.range()
                        : attack.range(),
                damage,
                twoHanded,
                attack.rangedDice() == null
                        ? null
                        : swap(
                                attack.rangedDice(),
                                old.damage().dice(),
                                edited.damage().dice()),
                edited,
                attack.potency(),
                attack.note(),
                attack.tags());
    }

    private static int reach(Weapon weapon) {
        return weapon.is(Weapon.Property.REACH) ? 5 : 0;
    }

    /** A giant's weapon has several times the usual dice, and keeps that multiple. Any other dice are its own. */
    private static Dice swap(Dice listed, Dice usual, Dice edited) {
        for (int times = 1; times <= 4; times++) {
            if (listed.terms().equals(times(usual, times))) {
                return new Dice(times(edited, times), listed.bonus() - usual.bonus() + edited.bonus());
            }
        }
        return listed;
    }

    private static List<Term> times(Dice dice, int times) {
        return dice.terms().stream()
                .map(it ->
                        new Term(it.count() * times, it.sides(), it.kept() * times, it.keepsLowest(), it.subtracted()))
                .toList();
    }
}
