package tablewright.equipment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.campaigns.api.CatalogTables;
import tablewright.equipment.api.Catalog;
import tablewright.rules.choices.GearFigures;
import tablewright.rules.choices.RuleTable;

@ApplicationScoped
class GearTables implements CatalogTables {
    @Inject
    Catalog catalog;

    @Override
    public List<RuleTable> tables() {
        return GearFigures.tables(catalog.weapons(), catalog.armors(), catalog.shields());
    }
}
