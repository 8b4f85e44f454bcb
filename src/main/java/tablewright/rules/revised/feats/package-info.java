/** 5E Revised's feats. */
@NullMarked
package tablewright.rules.revised.feats;

import org.jspecify.annotations.NullMarked;
