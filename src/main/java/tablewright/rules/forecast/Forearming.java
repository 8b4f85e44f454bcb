package tablewright.rules.forecast;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.spellcasting.Castable;
import tablewright.rules.spellcasting.Spellbook;

/** What a rested caster does before setting out: it puts on an armor spell that lasts all day, such as Mage Armor. */
public final class Forearming {
    private static final int ROUNDS_IN_EIGHT_HOURS = 4800;

    private Forearming() {}

    /** Its vitals afterward, with the slot spent. They are the same if it has no use for such a spell. */
    public static Vitals of(String name, Sheet sheet, Vitals vitals, Ruleset rules) {
        var protection = sheet.creature().protection();
        var spell = armorSpell(
                        sheet, protection.naturalArmorClass(sheet.creature().abilities()))
                .orElse(null);
        if (spell == null || protection.armor() != null) return vitals;
        var alone = List.of(new Combatant(name, name, Side.PARTY, sheet).with(vitals));
        var caster = new Fight(rules, Geometry.NO_MAP, alone).combatants().get(0);
        if (borneBy(caster).isPresent() || !Spellbook.obstacle(spell, caster).isEmpty()) return vitals;
        Spellbook.castOutsideAFight(caster, spell.key(), minutes -> {}, new Plainly());
        return caster.vitals();
    }

    /** The name of such a spell, if it has one and is under it. */
    public static Optional<String> borneBy(Combatant caster) {
        return armorSpell(caster.sheet(), 0)
                .map(it -> it.spell().name())
                .filter(name -> caster.effects().any(it -> it.label().equals(name)));
    }

    /** One that gives a base Armor Class above its {@code own}. */
    private static Optional<Castable> armorSpell(Sheet sheet, int own) {
        return Lists.first(
                Spellbook.of(sheet).all(),
                it -> it.item().isEmpty()
                        && !it.spell().concentration()
                        && it.spell().rounds() >= ROUNDS_IN_EIGHT_HOURS
                        && Lists.any(it.spell().outcomes(), outcome -> armorsBetterThan(own, outcome)));
    }

    private static boolean armorsBetterThan(int own, Outcome outcome) {
        return outcome instanceof Abiding.Effect effect
                && Lists.any(effect.modifiers(), it -> it instanceof Modifier.BaseArmorClass base && base.base() > own);
    }

    /** Takes the lowest slot, and never strains for one. */
    private static final class Plainly extends BotTable {
        Plainly() {
            super(new SplittableRandom(0));
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            return question.favored();
        }
    }
}
