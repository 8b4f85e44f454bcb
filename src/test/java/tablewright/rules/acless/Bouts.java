package tablewright.rules.acless;

import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.monster;

import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Armor;
import tablewright.rules.sheet.Stat;
import tablewright.rules.testing.Figurine;

/** What the AC-less tests share. */
final class Bouts {
    static final RuleChoices ACLESS = RuleBook.preset("acless").choices();
    static final Armor STUDDED = new Armor("studded-leather-armor", "Studded Leather", Armor.Weight.LIGHT, 12, 2);
    static final Armor HIDE = new Armor("hide-armor", "Hide Armor", Armor.Weight.MEDIUM, 12, 2);

    private Bouts() {}

    /** +5 to hit and 1d8+3 slashing, at speed +6. */
    static Figurine bandit() {
        return monster("Bandit").strength(16).attack("Blade", 5, slashing("1d8+3"));
    }

    static String stat(RuleChoices choices, Figurine figurine, String label) {
        return RuleBook.assemble(choices).sheet(figurine.statBlock()).defenseStats().stream()
                .filter(it -> it.label().equals(label))
                .map(Stat::value)
                .findFirst()
                .orElse("");
    }
}
