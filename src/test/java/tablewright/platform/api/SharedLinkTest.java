package tablewright.platform.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SharedLinkTest {
    private static final int QUIET_ZONE = 4;

    @Test
    void theDrawnCodeScansAsItsAddress() throws Exception {
        var link = SharedLink.to("http://192.168.1.20:8080/join/0123456789abcdef0123456789abcdef");
        var drawn = new BitMatrix(link.size() - 2 * QUIET_ZONE);
        Pattern.compile("M(\\d+) (\\d+)H(\\d+)v1H\\1z")
                .matcher(link.qrPath())
                .results()
                .forEach(run -> {
                    int left = Integer.parseInt(run.group(1));
                    int top = Integer.parseInt(run.group(2));
                    drawn.setRegion(left - QUIET_ZONE, top - QUIET_ZONE, Integer.parseInt(run.group(3)) - left, 1);
                });
        assertThat(new Decoder().decode(drawn).getText()).isEqualTo(link.url());
    }
}
