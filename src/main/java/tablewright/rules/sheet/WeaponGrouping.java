package tablewright.rules.sheet;

import java.util.List;

/** A rule of weapon proficiency that goes by groups. */
public interface WeaponGrouping {
    /** The groups that a form offers, by the keys that {@link WeaponTraining#groups} holds. */
    List<Pick.Value> groups();
}
