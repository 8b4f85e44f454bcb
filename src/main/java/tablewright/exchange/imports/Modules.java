package tablewright.exchange.imports;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import tablewright.bestiary.api.CreatureImports;
import tablewright.campaigns.api.AttachedTexts;
import tablewright.characters.api.CharacterImports;
import tablewright.characters.api.Characters;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.ItemImports;
import tablewright.exchange.packs.Packer;
import tablewright.spells.api.Spells;

/** The modules that an import reads from and writes to. */
@Singleton
class Modules {
    @Inject
    Catalog catalog;

    @Inject
    Spells spells;

    @Inject
    Characters party;

    @Inject
    Inventories inventories;

    @Inject
    CreatureImports creatures;

    @Inject
    CharacterImports characters;

    @Inject
    ItemImports items;

    @Inject
    AttachedTexts texts;

    @Inject
    Packer packer;
}
