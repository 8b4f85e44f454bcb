package tablewright.rules.individualspeed;

import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** How ability scores change walking speed. A creature's listed speed already counts its own. */
interface Pace extends Adjustment {
    int FEET_A_POINT = 5;

    int feet(Abilities abilities);

    default int feet(StatBlock creature) {
        return feet(creature.abilities());
    }

    String reason();

    /** The adjustment never takes a speed below 5 feet, and gives none to a creature that cannot walk. */
    static int adjusted(int speed, int feet) {
        return speed == 0 ? 0 : Math.max(Math.min(speed, Sheet.SLOWEST_SPEED), speed + feet);
    }

    @Override
    default Figure speed(StatBlock creature, Figure soFar) {
        return creature.character()
                ? soFar.plus(adjusted(soFar.value(), feet(creature)) - soFar.value(), reason())
                : soFar;
    }

    /** "Dexterity is Speed". */
    record ByDexterity() implements Pace {
        @Override
        public int feet(Abilities abilities) {
            return FEET_A_POINT * abilities.modifier(Ability.DEX);
        }

        @Override
        public String reason() {
            return "for DEX";
        }
    }

    /** "Ability Prerequisite Variant": a bonus must be matched, and a penalty stays as it is. */
    record Matched(boolean countsExcess, boolean needsConstitution) implements Pace {
        @Override
        public int feet(Abilities abilities) {
            int dexterity = abilities.modifier(Ability.DEX);
            if (dexterity < 0) {
                return FEET_A_POINT * dexterity;
            }
            int strength = abilities.modifier(Ability.STR);
            int support = needsConstitution ? Math.min(strength, abilities.modifier(Ability.CON)) : strength;
            int matched = Math.max(0, Math.min(dexterity, support));
            int excess = countsExcess ? (dexterity - matched) / (needsConstitution ? 3 : 2) : 0;
            return FEET_A_POINT * (matched + excess);
        }

        @Override
        public String reason() {
            return "for matched DEX";
        }
    }
}
