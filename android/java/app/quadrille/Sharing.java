package app.quadrille;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Parcelable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.json.JSONException;
import org.json.JSONObject;

/** The clipboard, the share sheet and the document picker. None needs a permission. */
final class Sharing {
    private static final int EXPORT = 1, IMPORT = 2;
    private static final int MAX_BACKUP_BYTES = 512 << 20;

    private final Bridge bridge;
    private volatile Activity activity;
    /** The backup that waits for the picker. */
    private byte[] backup;

    Sharing(Bridge bridge) {
        this.bridge = bridge;
    }

    void attach(Activity created) {
        activity = created;
    }

    /** Takes a backup, text or a link from another app, unless it is only the launcher repeating an old intent. */
    void receive(Intent intent) {
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        Parcelable stream = intent.getParcelableExtra(Intent.EXTRA_STREAM);
        CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        String fragment = intent.getData() == null ? null : intent.getData().getFragment();
        if (stream instanceof Uri) {
            transfer(IMPORT, (Uri) stream, null);
        } else if (text != null) {
            bridge.send("Open", "text", text.toString());
        } else if (fragment != null && !fragment.isEmpty()) {
            bridge.send("Open", "text", fragment);
        }
    }

    /** The system throws if a text is too long to hand to another process, as a very long game's code can be. */
    void perform(Protocol.Command command) throws JSONException {
        try {
            attempt(command);
        } catch (RuntimeException refused) {
            bridge.send("ShareFailed");
        }
    }

    private void attempt(Protocol.Command command) throws JSONException {
        ClipboardManager clipboard = (ClipboardManager) activity.getSystemService(Context.CLIPBOARD_SERVICE);
        JSONObject fields = command.fields;
        switch (command.name) {
            case "Paste":
                ClipData clip = clipboard.getPrimaryClip();
                boolean isEmpty = clip == null || clip.getItemCount() == 0;
                bridge.send("Open", "text", isEmpty ? "" : clip.getItemAt(0).coerceToText(activity).toString());
                break;
            case "Share":
                String text = (fields.getString("text") + "\n" + fields.getString("link")).trim();
                Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
                activity.startActivity(Intent.createChooser(send, null));
                break;
            case "Export":
                backup = command.attached;
                Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain");
                pick(create.putExtra(Intent.EXTRA_TITLE, fields.getString("name")), EXPORT);
                break;
            case "Import":
                pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT);
                break;
            default:
                throw new IllegalArgumentException(command.name);
        }
    }

    private void pick(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException noPicker) {
            fail(request);
        }
    }

    /** With the picker's answer, or null. */
    void finish(int request, Intent answer) {
        if (answer != null && answer.getData() != null) {
            transfer(request, answer.getData(), backup);
        }
        backup = null;
    }

    /** The document may be far away, so another thread waits for it. */
    private void transfer(final int request, final Uri document, final byte[] contents) {
        new Thread(new Runnable() {
            @Override
            public void run() {
                try {
                    if (request == EXPORT) {
                        write(document, contents);
                    } else {
                        read(document);
                    }
                } catch (IOException | RuntimeException error) {
                    fail(request);
                } catch (OutOfMemoryError tooLargeForThisPhone) {
                    bridge.send("ImportTooLarge");
                }
            }
        }).start();
    }

    private void write(Uri document, byte[] contents) throws IOException {
        if (contents == null) {
            throw new IOException("the app was stopped while the picker was open");
        }
        // From Android 10, the usual mode leaves the tail of a longer file in place.
        try (OutputStream output = activity.getContentResolver().openOutputStream(document, "wt")) {
            output.write(contents);
        }
        bridge.send("Exported");
    }

    private void read(Uri document) throws IOException {
        try (InputStream input = activity.getContentResolver().openInputStream(document)) {
            byte[] contents = Protocol.readAll(input, MAX_BACKUP_BYTES);
            if (contents == null) {
                bridge.send("ImportTooLarge");
            } else {
                bridge.sendFile(contents);
            }
        }
    }

    private void fail(int request) {
        bridge.send(request == EXPORT ? "ExportFailed" : "ImportFailed");
    }
}
