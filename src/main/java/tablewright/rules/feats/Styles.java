package tablewright.rules.feats;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.DamageDice;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** The fighting styles that are a bonus and no more. */
public final class Styles {
    private Styles() {}

    /** Adds to the weapon's own damage, if it deals any. */
    public static void addDamage(int amount, String name, String rule, Blow blow, Table table) {
        if (amount != 0 && !blow.damage().isEmpty()) {
            blow.setDamage(
                    Strike.withFirst(blow.damage(), it -> it.withDice(it.dice().plus(amount))));
            table.tell(rule, "{}, {}: {} damage.", blow.attacker(), name, Figure.signed(amount));
        }
    }

    /** A bow, crossbow, sling or dart: not a melee weapon that is thrown. */
    public static boolean isShot(Strike strike) {
        var weapon = strike.attack().weapon();
        return strike.isRanged() && weapon != null && weapon.ranged();
    }

    record Archery() implements Knack {
        @Override
        public List<Strike> rework(StatBlock creature, Strike strike) {
            return List.of(isShot(strike) ? strike.plusToHit(2, "Archery") : strike);
        }
    }

    record Defense() implements Knack {
        @Override
        public Figure toBeat(StatBlock creature, Figure soFar) {
            return soFar.plus(creature.protection().armor() == null ? 0 : 1, "Defense style");
        }
    }

    /** A shield in the other hand is no weapon. */
    public record Dueling() implements Knack, Hooks {
        public static final int BONUS = 2;

        public static boolean isAlone(List<Strike> held) {
            return held.size() == 1 && suits(held.get(0));
        }

        private static boolean suits(Strike strike) {
            return strike.mode() == Strike.Mode.MELEE && strike.hands() == 1;
        }

        @Override
        public void hits(Blow blow, Table table) {
            if (suits(blow.strike()) && isAlone(blow.attacker().hands().weapons())) {
                addDamage(BONUS, "dueling", FeatRules.STYLES, blow, table);
            }
        }

        @Override
        public List<Stat> strikeStats(Sheet sheet, Strike strike) {
            return suits(strike)
                    ? List.of(new Stat("Dueling", "+2 damage", "while it is the only weapon in hand"))
                    : List.of();
        }
    }

    /** The rules in force say what a weapon adds, so the off hand is given what the main hand would have. */
    record TwoWeaponFighting() implements Knack, Hooks {
        private static int withheld(Sheet sheet, Strike strike) {
            if (strike.mode() != Strike.Mode.OFF_HAND) {
                return 0;
            }
            return sheet.strikes().stream()
                    .filter(it -> it.attackIndex() == strike.attackIndex() && it.mode() == Strike.Mode.MELEE)
                    .mapToInt(it -> bonus(it) - bonus(strike))
                    .findFirst()
                    .orElse(Math.max(
                            0, sheet.creature().modifier(strike.attack().ability())));
        }

        private static int bonus(Strike strike) {
            return strike.damage().get(0).dice().bonus();
        }

        @Override
        public void hits(Blow blow, Table table) {
            addDamage(
                    withheld(blow.attacker().sheet(), blow.strike()),
                    "Two-Weapon Fighting",
                    FeatRules.STYLES,
                    blow,
                    table);
        }

        @Override
        public List<Stat> strikeStats(Sheet sheet, Strike strike) {
            int amount = withheld(sheet, strike);
            return amount == 0
                    ? List.of()
                    : List.of(new Stat(
                            "Fighting style",
                            Figure.signed(amount) + " damage",
                            "Two-Weapon Fighting adds the ability modifier"));
        }
    }

    /** Only the weapon's own dice are rolled again. */
    public record GreatWeaponFighting() implements Knack, DamageDice {
        public static Table rerolling(Strike strike, Table table) {
            return !strike.isRanged() && strike.hands() == 2
                    ? new LowDice(table, 2, /* rerolls= */ true, "Great Weapon Fighting", FeatRules.STYLES)
                    : table;
        }

        @Override
        public Table forAttack(Blow blow, Table table) {
            return rerolling(blow.strike(), table);
        }
    }
}
