package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

public enum Side implements Keyed {
    PARTY,
    FOES;

    public Side opposite() {
        return this == PARTY ? FOES : PARTY;
    }
}
