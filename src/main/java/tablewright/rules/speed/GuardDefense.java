package tablewright.rules.speed;

import tablewright.rules.sheet.Stat;

/** "Guards": the defenses that take an amount off the damage. */
sealed interface GuardDefense extends Defense permits Parry, ShieldBlock {

    /** What a success takes off, in words. */
    String turned();

    @Override
    default String hint() {
        return "speed " + stat().value();
    }

    default Stat stat() {
        return new Stat(label(), speedText() + ", turns " + turned(), "speed: " + speed().explanation());
    }
}
