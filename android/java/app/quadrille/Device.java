package app.quadrille;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Color;
import android.os.Build;
import android.provider.Settings;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowManager.LayoutParams;
import android.view.accessibility.AccessibilityManager;
import java.util.Locale;
import java.util.TimeZone;

/** The screen's edges, and the player's choices for the whole device. */
@SuppressWarnings("deprecation") // The replacements begin at API 30; these work from 26 to 36.
final class Device {
    private static final int BEHIND_BARS = View.SYSTEM_UI_FLAG_LAYOUT_STABLE
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    /** The second is SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, from API 26. */
    private static final int LIGHT_BARS = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | 0x10;

    private final Activity activity;
    private volatile String insets = "";

    Device(Activity activity) {
        this.activity = activity;
    }

    void goEdgeToEdge() {
        Window window = activity.getWindow();
        window.addFlags(LayoutParams.FLAG_DRAWS_SYSTEM_BAR_BACKGROUNDS);
        window.setStatusBarColor(Color.TRANSPARENT);
        window.setNavigationBarColor(Color.TRANSPARENT);
        if (Build.VERSION.SDK_INT >= 28) {
            LayoutParams attributes = window.getAttributes();
            attributes.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            window.setAttributes(attributes);
        }
        matchBars(true);
    }

    void matchBars(boolean isLight) {
        activity.getWindow().getDecorView().setSystemUiVisibility(BEHIND_BARS | (isLight ? LIGHT_BARS : 0));
    }

    void measure(WindowInsets edges) {
        int left = edges.getSystemWindowInsetLeft();
        int top = edges.getSystemWindowInsetTop();
        int right = edges.getSystemWindowInsetRight();
        int bottom = edges.getSystemWindowInsetBottom();
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? edges.getDisplayCutout() : null;
        if (cutout != null) {
            left = Math.max(left, cutout.getSafeInsetLeft());
            top = Math.max(top, cutout.getSafeInsetTop());
            right = Math.max(right, cutout.getSafeInsetRight());
            bottom = Math.max(bottom, cutout.getSafeInsetBottom());
        }
        insets = " left=" + left + " top=" + top + " right=" + right + " bottom=" + bottom;
    }

    AccessibilityManager accessibility() {
        return (AccessibilityManager) activity.getSystemService(Context.ACCESSIBILITY_SERVICE);
    }

    String describe() {
        Configuration configuration = activity.getResources().getConfiguration();
        int night = configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK;
        ContentResolver resolver = activity.getContentResolver();
        return "haptics=true awake=true density=" + activity.getResources().getDisplayMetrics().density + insets
                + " locale=" + Locale.getDefault().toLanguageTag()
                + " offset=" + TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000
                + " dark=" + (night == Configuration.UI_MODE_NIGHT_YES)
                + " contrast=" + wantsHighContrast(resolver)
                + " calm=" + (Settings.Global.getFloat(resolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0)
                + " text=" + configuration.fontScale
                + " assisted=" + accessibility().isEnabled();
    }

    /** The setting has no public name before API 36, so a device may refuse to tell. */
    private static boolean wantsHighContrast(ContentResolver resolver) {
        try {
            return Settings.Secure.getInt(resolver, "high_text_contrast_enabled", 0) == 1;
        } catch (SecurityException refused) {
            return false;
        }
    }
}
