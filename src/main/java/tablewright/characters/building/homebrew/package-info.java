/** The races, subclasses, backgrounds, feats and features that a DM adds to a campaign. */
@NullMarked
package tablewright.characters.building.homebrew;

import org.jspecify.annotations.NullMarked;
