package tablewright.rules.testing;

import java.util.Arrays;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.geometry.Square;

/** What somebody says and rolls at the table, as the cues of a {@link Script}. */
public interface Player {
    String id();

    /** By an option's key, label or standing key. */
    default Cue picks(String option) {
        return new Cue.Answer(id(), false, option);
    }

    default Cue picks(Player target) {
        return picks(target.id());
    }

    /** The DM answers a question about this combatant. */
    default Cue isRuled(String option) {
        return new Cue.Answer(id(), true, option);
    }

    /** With the first attack that it has. */
    default Cue attacks() {
        return picks("attack-0");
    }

    default Cue endsTurn() {
        return picks("end-turn");
    }

    default Cue moves(int feet) {
        return Cue.all(picks("move"), picks(Integer.toString(feet)));
    }

    /** On a map. */
    default Cue movesTo(int x, int y) {
        return Cue.all(picks("move"), picks(new Square(x, y).label()));
    }

    default Cue declares(String intent) {
        return picks(intent);
    }

    default Cue doesNotDefend() {
        return picks("none");
    }

    /** After winning a speed contest in melee. */
    default Cue keepsTheWin() {
        return picks("Keep the win");
    }

    default Cue doesNotGoad() {
        return picks("Leave it");
    }

    default Cue speedRoll(int... faces) {
        return rolls("speed roll", 20, faces);
    }

    default Cue attackRoll(int... faces) {
        return rolls(AttackDie.PURPOSE, 20, faces);
    }

    default Cue check(Skill skill, int... faces) {
        return rolls(skill.label() + " check", 20, faces);
    }

    default Cue d20(int... faces) {
        return rolls("", 20, faces);
    }

    default Cue d12(int... faces) {
        return rolls("", 12, faces);
    }

    default Cue d10(int... faces) {
        return rolls("", 10, faces);
    }

    default Cue d8(int... faces) {
        return rolls("", 8, faces);
    }

    default Cue d6(int... faces) {
        return rolls("", 6, faces);
    }

    default Cue d4(int... faces) {
        return rolls("", 4, faces);
    }

    default Cue rolls(String purpose, int sides, int... faces) {
        if (Arrays.stream(faces).anyMatch(face -> face < 1 || face > sides)) {
            throw new IllegalArgumentException("A d" + sides + " cannot show " + Arrays.toString(faces));
        }
        return new Cue.Roll(id(), purpose, sides, Arrays.stream(faces).boxed().toList());
    }
}
