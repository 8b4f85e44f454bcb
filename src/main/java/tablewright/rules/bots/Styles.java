package tablewright.rules.bots;

import tablewright.rules.fight.Side;

/** The style of each side. */
public record Styles(Style party, Style foes) {
    public static final Styles USUAL = new Styles(Style.FOCUS_FIRE, Style.FOCUS_FIRE);

    public Style of(Side side) {
        return side == Side.PARTY ? party : foes;
    }
}
