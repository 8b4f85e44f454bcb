/** Feats and fighting styles as plain 5e has them. */
@NullMarked
package tablewright.rules.feats;

import org.jspecify.annotations.NullMarked;
