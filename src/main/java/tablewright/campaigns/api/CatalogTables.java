package tablewright.campaigns.api;

import java.util.List;
import tablewright.rules.choices.RuleTable;

/** Editable figures that belong to a catalog's items, and so are not known to the rules engine. */
public interface CatalogTables {
    List<RuleTable> tables();
}
