package tablewright.rules.downtime;

import java.util.List;
import tablewright.rules.content.Weapon;

/** What there is to learn in a campaign. */
public interface Syllabus {
    /** A spell on a class's list. A cantrip has level 0. */
    record Listed(String key, String name, int level) {}

    Syllabus EMPTY = new Syllabus() {};

    /** The plain weapons, by name. */
    default List<Weapon> weapons() {
        return List.of();
    }

    default List<Listed> spellsOf(String classKey) {
        return List.of();
    }
}
