package tablewright.rules.acless;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;

/** A kind of body part: the rolls that rely on it, and what is lost when it is disabled. */
enum Region implements Keyed {
    TORSO("Constitution saves", Loss.HALF_SPEED),
    HEAD("Intelligence checks, concentration", Loss.REACTIONS),
    FACE("Perception", Loss.SIGHT),
    NECK("Charisma checks", Loss.SPEECH),
    UPPER_ARMS("attacks, Strength checks", Loss.ARM),
    LOWER_ARMS("attacks, blocks", Loss.ARM),
    HANDS("attacks, Sleight of Hand", Loss.GRIP),
    UPPER_LEGS("Athletics, dodges", Loss.HALF_SPEED),
    LOWER_LEGS("Athletics, dodges", Loss.HALF_SPEED),
    FEET("Acrobatics, Stealth", Loss.HALF_SPEED);

    enum Loss {
        HALF_SPEED("speed halved"),
        REACTIONS("no reactions"),
        SIGHT("blinded"),
        SPEECH("cannot speak"),
        ARM("arm unusable"),
        GRIP("holds nothing");

        final String words;

        Loss(String words) {
            this.words = words;
        }
    }

    final String rolls;
    final Loss loss;

    Region(String rolls, Loss loss) {
        this.rolls = rolls;
        this.loss = loss;
    }

    boolean isOfAnArm() {
        return loss == Loss.ARM || loss == Loss.GRIP;
    }

    boolean isNeededFor(Check check) {
        return switch (this) {
            case TORSO, LOWER_ARMS -> false;
            case HEAD -> check.ability() == Ability.INT;
            case FACE -> check.skill() == Skill.PERCEPTION;
            case NECK -> check.ability() == Ability.CHA;
            case UPPER_ARMS -> check.ability() == Ability.STR;
            case HANDS ->
                check.skill() == Skill.SLEIGHT_OF_HAND || check.purpose().equals(Procedure.CHECK);
            case UPPER_LEGS, LOWER_LEGS -> check.skill() == Skill.ATHLETICS;
            case FEET -> check.skill() == Skill.ACROBATICS || check.skill() == Skill.STEALTH;
        };
    }
}
