package tablewright.equipment.api;

import tablewright.campaigns.api.Membership;
import tablewright.rules.items.Powers;

/** Adds items to a campaign's catalog for other modules. */
public interface OwnItems {
    /** A copy of a magic item with another name and other powers. Gives its key, or that of one by this name. */
    String copy(Membership dm, String original, String name, Powers powers);
}
