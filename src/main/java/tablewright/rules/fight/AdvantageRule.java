package tablewright.rules.fight;

/** The advantage topic. */
public interface AdvantageRule {

    /** The sources that count: above 0 for advantage, below for disadvantage. */
    int net(Edge edge);
}
