package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.sheet.Sheet;

/** A rule that hooks only into some creatures, so that the others pay nothing for it. */
public interface Endowment {
    List<Hooks> hooksOf(Sheet sheet);
}
