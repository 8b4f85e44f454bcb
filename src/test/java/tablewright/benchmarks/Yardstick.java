package tablewright.benchmarks;

import static tablewright.rules.testing.Figurine.monster;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Gear;

/** The fight by which simulators are compared: 4 veterans against 10 orcs and 2 ogres. */
public final class Yardstick {
    public static final StatBlock VETERAN = monster("Veteran")
            .strength(16)
            .dexterity(13)
            .hitPoints(58)
            .skill(Skill.ATHLETICS, 5)
            .wearing(new Armor("splint-armor", "Splint Armor", Armor.Weight.HEAVY, 17, 7))
            .wielding(Gear.LONGSWORD, Gear.SHORTSWORD)
            .multiattack("Longsword", "Longsword", "Shortsword")
            .statBlock();
    public static final StatBlock ORC = monster("Orc")
            .strength(16)
            .dexterity(12)
            .hitPoints(15)
            .wearing(hide())
            .attack(held("Greataxe", 5, Damage.of("1d12+3", DamageType.SLASHING), Gear.GREATSWORD))
            .statBlock();
    public static final StatBlock OGRE = monster("Ogre")
            .size(Size.LARGE)
            .strength(19)
            .dexterity(8)
            .hitPoints(59)
            .speed(40)
            .wearing(hide())
            .attack(held("Greatclub", 6, Damage.of("2d8+4", DamageType.BLUDGEONING), Gear.GREATCLUB))
            .statBlock();

    private Yardstick() {}

    public static Fight under(String preset) {
        return under(preset, VETERAN, ORC, OGRE);
    }

    public static Fight under(String preset, StatBlock veteran, StatBlock orc, StatBlock ogre) {
        var rules = RuleBook.assemble(RuleBook.preset(preset).choices());
        var combatants = new ArrayList<Combatant>();
        add(4, rules.sheet(veteran), Side.PARTY, combatants);
        add(10, rules.sheet(orc), Side.FOES, combatants);
        add(2, rules.sheet(ogre), Side.FOES, combatants);
        return new Fight(rules, Geometry.NO_MAP, combatants);
    }

    private static void add(int count, Sheet sheet, Side side, List<Combatant> combatants) {
        for (int i = 0; i < count; i++) {
            combatants.add(
                    new Combatant("c" + combatants.size(), sheet.creature().name(), side, sheet));
        }
    }

    private static Armor hide() {
        return new Armor("hide-armor", "Hide Armor", Armor.Weight.MEDIUM, 12, 2);
    }

    private static Attack held(String name, int toHit, Damage damage, Weapon like) {
        return new Attack(name, toHit, Ability.STR, 5, null, List.of(damage), null, null, like, Potency.MUNDANE, "");
    }
}
