package tablewright.rules.gear;

import java.util.List;
import tablewright.rules.sheet.Pick;

/** A rule in force under which weapons are learned in groups. */
public interface WeaponGrouping {
    List<Pick.Value> groups();
}
