package tablewright.rules.feats;

import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import tablewright.rules.build.Built;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;

/** Built characters at a scripted table. */
public final class Cast {
    public static final int HIT_POINTS = 50;

    private Cast() {}

    /** With these scores, no armor and no shield, and proficiency +2. Its style must still be chosen. */
    public static Built fighter(int strength, int dexterity, Weapon... weapons) {
        return bare(Built.of("fighter", 1), strength, dexterity, weapons);
    }

    public static Built bare(Built built, int strength, int dexterity, Weapon... weapons) {
        return built.scores(strength, dexterity, 10, 10, 10, 10)
                .wielding(weapons)
                .wearing(null)
                .shields();
    }

    /** All as it was built, but for its name and its hit points. */
    public static Figurine mira(Built built) {
        var block = built.statBlock();
        return hero("Mira").with(draft -> {
            draft.size = block.size();
            draft.abilities = block.abilities();
            draft.proficiencyBonus = block.proficiencyBonus();
            draft.hitPoints = HIT_POINTS;
            draft.speed = block.speed();
            draft.protection = block.protection();
            draft.saves = block.saves();
            draft.skills = block.skills();
            draft.attacks = block.attacks();
            draft.routines = block.routines();
            draft.damageTraits = block.damageTraits();
            draft.nature = block.nature();
            draft.features = block.features();
            draft.picks = block.picks();
            draft.talents = block.talents();
            draft.spellcasting = block.spellcasting();
        });
    }

    /** Speed +5, +5 to hit and 1d8+3 slashing, with 100 hit points and AC 10. */
    public static Figurine orc() {
        return monster("Orc").strength(16).wielding(Gear.LONGSWORD).hitPoints(100);
    }

    /** Speed +3 under the Speed Variant, +5 to hit, and always 20 slashing. */
    public static Figurine ogre() {
        return monster("Ogre").attack("Claw", 5, Attacks.slashing("20")).hitPoints(100);
    }

    /** The value of one of the sheet's defenses. */
    public static String stat(Built built, String label) {
        return built.sheet().defenseStats().stream()
                .filter(it -> it.label().equals(label))
                .map(Stat::value)
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        "No " + label + " in " + built.sheet().defenseStats()));
    }

    public static Strike strike(Built built, String name) {
        return built.sheet().strikes().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
