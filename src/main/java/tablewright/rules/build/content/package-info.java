/** What characters are built from: races, classes, backgrounds, feats and their features, as data. */
@NullMarked
package tablewright.rules.build.content;

import org.jspecify.annotations.NullMarked;
