package tablewright.characters.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.characters.api.TypedCharacter.TypedAttack;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.TypedDamage;
import tablewright.rules.content.Range;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;

/** Reads the attacks of a typed sheet. A refusal says which attack it is about. */
public final class AttackReader {
    private static final int LONGEST_NOTE = 300;
    private static final int FARTHEST = 5280;

    private AttackReader() {}

    static List<PaperAttack> read(List<TypedAttack> typed, Wardrobe wardrobe) {
        if (typed.stream().filter(it -> !isBlank(it)).count() > PaperCharacter.MAX_ATTACKS) {
            throw new BadInput("A character can have at most " + PaperCharacter.MAX_ATTACKS + " attacks.");
        }
        var attacks = new ArrayList<PaperAttack>();
        for (int i = 0; i < typed.size(); i++) {
            try {
                if (!isBlank(typed.get(i))) attacks.add(read(typed.get(i), wardrobe));
            } catch (BadInput | Refusal refused) {
                throw new BadInput("Attack " + (i + 1) + ": " + refused.getMessage());
            }
        }
        return attacks;
    }

    /** {@code 120 ft.} or {@code 80/320}. */
    public static Range range(String typed) {
        var feet = typed.split("/", 2);
        int normal = Fields.wholeNumber("Range", feet[0], 5, FARTHEST);
        return new Range(normal, Fields.wholeNumber("Long range", feet[feet.length - 1], normal, FARTHEST));
    }

    /** A line of the form that was left empty. */
    private static boolean isBlank(TypedAttack typed) {
        return Stream.of(
                        typed.weapon(),
                        typed.name(),
                        typed.range(),
                        typed.magic(),
                        typed.toHit(),
                        typed.damage(),
                        typed.extraDamage(),
                        typed.note())
                .allMatch(field -> field == null || field.isBlank());
    }

    private static PaperAttack read(TypedAttack typed, Wardrobe wardrobe) {
        var weapon = Typed.word("Weapon", typed.weapon());
        var name = Typed.word("Name", typed.name());
        var range = Typed.word("Range", typed.range());
        var damage = TypedDamage.read("Damage", typed.damage(), typed.damageType());
        var extra = TypedDamage.read("Extra damage", typed.extraDamage(), typed.extraDamageType());
        var note = Fields.optionalText("Note", typed.note(), LONGEST_NOTE);
        if (weapon.isEmpty()) {
            if (name.isEmpty()) throw new BadInput("Pick a weapon, or give the attack a name.");
            if (damage.dice() == null && note.isEmpty()) {
                throw new BadInput(name + " needs its damage, such as 1d10+3, or a note that says what a hit does.");
            }
            if (damage.dice() != null && damage.type() == null) throw new BadInput(name + " needs a damage type.");
            if (!typed.ranged() && range.contains("/")) {
                throw new BadInput(
                        name + " is a melee attack, so it has one reach. Make it ranged to give two ranges.");
            }
        } else if (typed.ranged() || typed.spell() || !range.isEmpty()) {
            throw new BadInput(
                    "A catalog weapon has its own range and is no spell. Leave the weapon out to set those.");
        }
        return new PaperAttack(
                weapon.isEmpty() ? null : wardrobe.weapon(weapon),
                name,
                typed.ranged(),
                typed.spell(),
                range.isEmpty() ? null : range(range),
                Typed.magic("Magic bonus", typed.magic()),
                Typed.numberOrNull("To hit", typed.toHit(), Typed.LOWEST_BONUS, Typed.HIGHEST_BONUS),
                damage.dice(),
                damage.type(),
                extra.dice(),
                extra.type(),
                note);
    }
}
