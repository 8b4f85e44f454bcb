package tablewright.rules.sheet;

/** The chosen option of each topic that changes a number on a sheet. */
public record SheetRules(DefenseFigures defense, ArmorRules armor, ShieldRules shields, InitiativeRule initiative) {}
