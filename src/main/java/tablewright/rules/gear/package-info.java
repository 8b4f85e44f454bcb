/** What the catalog's items cost, weigh and show under the rules in force. */
@NullMarked
package tablewright.rules.gear;

import org.jspecify.annotations.NullMarked;
