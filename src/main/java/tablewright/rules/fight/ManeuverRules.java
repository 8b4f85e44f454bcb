package tablewright.rules.fight;

/** The topic of grappling, shoving and their like. */
public interface ManeuverRules extends DeedSource {}
