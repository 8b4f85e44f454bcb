package tablewright.rules.speed.feats;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** Fighting with one or more {@link ElementalStyle}s: once a turn, a weapon's hit forces a save. */
record ElementalFighting(List<ElementalStyle> styles) implements Knack, Reacting.Asks {
    private static final String NAME = "Elemental Fighting Style";
    private static final String COUNTER = "Elemental Surge";
    private static final int DC_BASE = 8;
    private static final int BAD_MARGIN = -5;

    @Override
    public List<Hooks> hooks(Sheet sheet) {
        var talents = sheet.creature().talents();
        return List.of(new ElementalFighting(
                styles.stream().filter(it -> talents.has(it.talent())).toList()));
    }

    @Override
    public void attacking(Blow blow, Table table) {
        if (!blow.strike().attack().isSpell() && !Counters.isUsedThisTurn(blow.attacker(), NAME)) {
            blow.attach(new Charged(table.pick(blow.attacker(), "elemental-style", "With which element?", styles)));
        }
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return strike.attack().isSpell()
                ? List.of()
                : List.of(Stat.number("Elemental DC", difficulty(sheet.creature(), strike)));
    }

    private static Figure difficulty(StatBlock attacker, Strike strike) {
        return Figure.of(DC_BASE, "base")
                .plus(attacker.proficiencyBonus(), "proficiency")
                .plus(strike.attack().ability(), attacker);
    }

    private record Charged(ElementalStyle style) implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            var attacker = blow.attacker();
            var target = blow.target();
            if (!target.isAlive()) {
                return;
            }
            Counters.useThisTurn(attacker, NAME);
            int difficulty = difficulty(attacker.creature(), blow.strike()).value();
            table.tell(
                    ElementalStyle.RULE,
                    "{} strikes with {}: {} must save, {} DC {}.",
                    attacker,
                    style.label(),
                    target,
                    style.save().label(),
                    difficulty);
            var save = SavingThrow.plain(target, attacker, style.label(), style.save(), difficulty);
            if (!save.succeeds(blow.fight(), table)) {
                style.afflict(blow, save.margin() <= BAD_MARGIN || surges(attacker, target, table), table);
            }
        }

        /** "Elemental Warrior": a failure by 5 more is always a bad one. */
        private boolean surges(Combatant attacker, Combatant target, Table table) {
            boolean surges = Counters.left(attacker, COUNTER) > 0
                    && table.agrees(
                            attacker,
                            Reacting.KIND,
                            target + " has failed. Make it a failure by 5 more?",
                            COUNTER,
                            "Keep it for later",
                            true);
            if (surges) {
                Counters.spend(attacker, COUNTER, 1);
                table.tell(ElementalStyle.RULE, "{} makes it a failure by 5 more.", attacker);
            }
            return surges;
        }
    }
}
