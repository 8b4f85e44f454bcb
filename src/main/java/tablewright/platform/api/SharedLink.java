package tablewright.platform.api;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;

/** An address to hand to somebody, with its QR code as an SVG path on a square of {@code size} units. */
public record SharedLink(String url, int size, String qrPath) {
    public static SharedLink to(String url) {
        var code = encode(url);
        var path = new StringBuilder();
        for (int y = 0; y < code.getHeight(); y++) {
            var row = code.getRow(y, null);
            int start = row.getNextSet(0);
            while (start < code.getWidth()) {
                int end = row.getNextUnset(start);
                path.append("M" + start + " " + y + "H" + end + "v1H" + start + "z");
                start = row.getNextSet(end);
            }
        }
        return new SharedLink(url, code.getWidth(), path.toString());
    }

    private static BitMatrix encode(String url) {
        try {
            return new QRCodeWriter().encode(url, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException e) {
            throw new IllegalArgumentException("The address is too long for a QR code", e);
        }
    }
}
