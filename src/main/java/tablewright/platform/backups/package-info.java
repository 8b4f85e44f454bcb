/** Backups of the whole database: made daily and before upgrades, and restored by the owner. */
@NullMarked
package tablewright.platform.backups;

import org.jspecify.annotations.NullMarked;
