package app.quadrille;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The clipboard, the share sheet and the document picker. None needs a permission. */
final class Sharing {
    private static final int EXPORT = 1, IMPORT = 2;
    private static final int MAX_BACKUP_BYTES = 64 << 20;

    private final Bridge bridge;
    private volatile Activity activity;
    /** The backup that waits for the picker. */
    private String backup;

    Sharing(Bridge bridge) {
        this.bridge = bridge;
    }

    void attach(Activity created) {
        activity = created;
    }

    /** Opens text that another app has shared, unless it is only the launcher repeating an old intent. */
    void receive(Intent intent) {
        CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        if (text != null && (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            bridge.send("open", text.toString());
        }
    }

    /** The system throws if a text is too long to hand to another process, as a very long game's code can be. */
    void perform(String command, String argument) {
        try {
            attempt(command, argument);
        } catch (RuntimeException refused) {
            bridge.send("tell", "share.failed\n" + refused.getMessage());
        }
    }

    private void attempt(String command, String argument) {
        ClipboardManager clipboard = (ClipboardManager) activity.getSystemService(Context.CLIPBOARD_SERVICE);
        switch (command) {
            case "copy":
                clipboard.setPrimaryClip(ClipData.newPlainText("Quadrille", argument));
                bridge.send("tell", "toast.copied\n");
                break;
            case "paste":
                ClipData clip = clipboard.getPrimaryClip();
                boolean isEmpty = clip == null || clip.getItemCount() == 0;
                bridge.send("open", isEmpty ? "" : clip.getItemAt(0).coerceToText(activity).toString());
                break;
            case "share":
                Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, argument);
                activity.startActivity(Intent.createChooser(send, null));
                break;
            case "export":
                String[] nameAndText = argument.split("\n", 2);
                backup = nameAndText[1];
                Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain");
                pick(create.putExtra(Intent.EXTRA_TITLE, nameAndText[0]), EXPORT);
                break;
            case "import":
                pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT);
                break;
            default:
                throw new IllegalArgumentException(command);
        }
    }

    private void pick(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException noPicker) {
            fail(request, noPicker);
        }
    }

    /** With the picker's answer, or null. The document may be far away, so another thread waits for it. */
    void finish(final int request, Intent answer) {
        final Uri document = answer == null ? null : answer.getData();
        final String text = backup;
        backup = null;
        if (document == null) {
            return;
        }
        new Thread(new Runnable() {
            @Override
            public void run() {
                try {
                    if (request == EXPORT) {
                        write(document, text);
                    } else {
                        read(document);
                    }
                } catch (IOException | RuntimeException error) {
                    fail(request, error);
                }
            }
        }).start();
    }

    private void write(Uri document, String text) throws IOException {
        if (text == null) {
            throw new IOException("the app was stopped while the picker was open");
        }
        try (OutputStream output = activity.getContentResolver().openOutputStream(document)) {
            output.write(text.getBytes(StandardCharsets.UTF_8));
        }
        bridge.send("tell", "export.done\n");
    }

    private void read(Uri document) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream input = activity.getContentResolver().openInputStream(document)) {
            byte[] block = new byte[1 << 16];
            for (int count; (count = input.read(block)) >= 0; bytes.write(block, 0, count)) {
                if (bytes.size() + count > MAX_BACKUP_BYTES) {
                    bridge.send("tell", "import.too-large\n");
                    return;
                }
            }
        }
        bridge.send("file", bytes.toByteArray());
    }

    private void fail(int request, Exception error) {
        String key = request == EXPORT ? "export.failed" : "import.failed";
        bridge.send("tell", key + "\n" + error.getMessage());
    }
}
