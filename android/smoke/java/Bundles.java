package app.quadrille;

import android.content.ClipData;
import android.content.Context;
import android.content.res.AssetManager;

/** A Chinese player's visit, whose font is one of the APK's assets. */
public final class Bundles {
    public static void main(String[] arguments) {
        Phone.run(() -> {
            Context.RESOURCES.getConfiguration().locales = "sv-SE,zh-Hans-CN";
            AssetManager.isUnreadable = true;
            Phone phone = new Phone(60, 720, 1280, 2, 0);
            phone.launch(null);
            phone.showSurface();
            phone.expect("with no asset to be had, the game is in English", () -> phone.node("Settings") != null);
            Context.CLIPBOARD.setPrimaryClip(ClipData.newPlainText("", "\"}\\\0\ud800\n[1,2"));
            phone.tap("You");
            phone.tap("Paste");
            phone.expect("pasted text reaches the game, whatever is in it", () -> phone.node("There is no Quadrille code") != null);

            AssetManager.isUnreadable = false;
            phone.activity.performPause();
            phone.activity.performResume();
            phone.expect("on return the font is read from the APK", () -> phone.node("设置") != null);
            phone.photograph("home");
            int opened = AssetManager.opened.get();
            phone.activity.performPause();
            phone.activity.performResume();
            phone.expect("each asset is read once, and closed",
                    () -> AssetManager.opened.get() == opened && AssetManager.closed.get() == opened);
        });
    }
}
