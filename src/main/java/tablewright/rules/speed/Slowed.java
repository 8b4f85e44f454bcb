package tablewright.rules.speed;

import tablewright.rules.fight.Hooks;

/** Attached to an attack that has disadvantage on its speed roll. */
interface Slowed extends Hooks {
    String reason();
}
