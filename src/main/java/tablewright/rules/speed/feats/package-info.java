/** The Speed Variant's feats and fighting styles. */
@NullMarked
package tablewright.rules.speed.feats;

import org.jspecify.annotations.NullMarked;
