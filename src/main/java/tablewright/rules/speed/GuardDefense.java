package tablewright.rules.speed;

import tablewright.rules.sheet.Stat;

/** "Guards": the defenses that take an amount off the damage. */
sealed interface GuardDefense extends Defense permits Parry, ShieldBlock {

    Reduction reduction();

    @Override
    default String hint() {
        return "speed " + stat().value();
    }

    default Stat stat() {
        return new Stat(label(), speed().signed() + ", turns " + reduction().text(), "speed: " + speed().explanation());
    }
}
