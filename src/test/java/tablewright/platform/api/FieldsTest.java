package tablewright.platform.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            +3       | 3
            " 12 "   | 12
            30 ft.   | 30
            DC 25    | 25
            5th      | 5
            30FT     | 30
            30'      | 30
            1,500    | 1500
            1 500    | 1500
            −2       | -2
            – 2      | -2
            １２     | 12
            007      | 7
            """)
    void readsNumbersAsPeopleTypeThem(String typed, int meant) {
        assertThat(Fields.wholeNumber("Speed", typed, -10, 2000)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1,5", "1.5", "0,500", "1d6", "9 m", "3 4", "--2", "2001", "-11", "99999999999999999999999", "ft"
            })
    void refusesWhatIsAmbiguousOrOutOfRange(String typed) {
        assertThatThrownBy(() -> Fields.wholeNumber("Speed", typed, -10, 2000))
                .hasMessage("Speed must be a whole number from -10 to 2,000, not “" + typed + "”.");
    }

    @Property(seed = "1", tries = 200)
    void readsBackAnyFormattedNumber(@ForAll int number) {
        assertThat(Fields.wholeNumber(
                        "Gold", String.format(Locale.US, "%+,d", number), Integer.MIN_VALUE, Integer.MAX_VALUE))
                .isEqualTo(number);
    }

    @Test
    void anEmptyFieldIsAbsentOrRequired() {
        assertThat(Fields.optionalWholeNumber("Speed", " ", 0, 9)).isEmpty();
        assertThatThrownBy(() -> Fields.wholeNumber("Speed", null, 0, 9)).hasMessage("Speed is required.");
        assertThatThrownBy(() -> Fields.text("Name", "\u00a0 ", 9)).hasMessage("Name is required.");
    }

    @Test
    void textIsTrimmedAndOtherwiseKept() {
        assertThat(Fields.text("Name", "\u00a0Zoë <b> 🐉\n", 20)).isEqualTo("Zoë <b> 🐉");
        assertThat(Fields.paragraphs("Notes", "one\r\ntwo\r\n", 20)).isEqualTo("one\ntwo");
    }

    @Test
    void textThatCannotBeShownIsRefused() {
        assertThatThrownBy(() -> Fields.text("Name", "abcd", 3)).hasMessageContaining("limit is 3");
        assertThatThrownBy(() -> Fields.text("Name", "a\nb", 9)).hasMessage("Name must be a single line.");
        assertThatThrownBy(() -> Fields.text("Name", "a\0b", 9)).hasMessageStartingWith("Name contains a control");
    }
}
