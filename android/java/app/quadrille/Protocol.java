package app.quadrille;

import android.graphics.Rect;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.json.JSONException;
import org.json.JSONObject;
import org.json.JSONTokener;

/** The wire form of the messages in src/platform/protocol.rs. */
final class Protocol {
    private static final byte[] NOTHING = {};

    private Protocol() {}

    /** A variant of Command. */
    static final class Command {
        final String name;
        final JSONObject fields;
        final byte[] attached;

        Command(byte[] json, byte[] attached) throws JSONException {
            Object message = new JSONTokener(new String(json, StandardCharsets.UTF_8)).nextValue();
            if (message instanceof JSONObject) {
                name = ((JSONObject) message).keys().next();
                fields = ((JSONObject) message).getJSONObject(name);
            } else {
                name = message.toString();
                fields = new JSONObject();
            }
            this.attached = attached;
        }
    }

    static Rect area(JSONObject area) throws JSONException {
        int x = area.getInt("x");
        int y = area.getInt("y");
        return new Rect(x, y, x + area.getInt("width"), y + area.getInt("height"));
    }

    /** From names and values in turn. A null value is left out. */
    static JSONObject object(Object... fields) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] != null) {
                values.put((String) fields[i], fields[i + 1]);
            }
        }
        return new JSONObject(values);
    }

    static Object variant(String name, Object... fields) {
        return fields.length == 0 ? name : object(name, object(fields));
    }

    static byte[] reply(Object value) {
        return reply(value, NOTHING);
    }

    static byte[] reply(Object value, byte[] attached) {
        String json = value instanceof String ? JSONObject.quote((String) value) : value.toString();
        byte[] line = (json + "\n").getBytes(StandardCharsets.UTF_8);
        byte[] reply = Arrays.copyOf(line, line.length + attached.length);
        System.arraycopy(attached, 0, reply, line.length, attached.length);
        return reply;
    }

    /** A stream as bytes to attach, or null if it is longer than the limit. */
    static byte[] readAll(InputStream input, int limit) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        for (int count = input.read(block); count >= 0; count = input.read(block)) {
            if (count > limit - bytes.size()) {
                return null;
            }
            bytes.write(block, 0, count);
        }
        return bytes.toByteArray();
    }
}
