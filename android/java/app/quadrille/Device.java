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
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.json.JSONArray;
import org.json.JSONObject;

/** The screen's edges, and the player's choices for the whole device. */
@SuppressWarnings("deprecation") // The replacements begin at API 30; these work from 26 to 36.
final class Device {
    private static final int BEHIND_BARS = View.SYSTEM_UI_FLAG_LAYOUT_STABLE
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    /** The second is SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, from API 26. */
    private static final int LIGHT_BARS = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | 0x10;

    private final Activity activity;
    private volatile List<Integer> insets = Arrays.asList(0, 0, 0, 0);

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
        insets = Arrays.asList(left, top, right, bottom);
    }

    AccessibilityManager accessibility() {
        return (AccessibilityManager) activity.getSystemService(Context.ACCESSIBILITY_SERVICE);
    }

    JSONObject describe() {
        Configuration configuration = activity.getResources().getConfiguration();
        int night = configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK;
        ContentResolver resolver = activity.getContentResolver();
        return Protocol.object(
                "density", activity.getResources().getDisplayMetrics().density,
                "insets", new JSONArray(insets),
                "locale", Locale.getDefault().toLanguageTag(),
                "utc_offset", TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
                "dark", night == Configuration.UI_MODE_NIGHT_YES,
                "high_contrast", wantsHighContrast(resolver),
                "reduced_motion", Settings.Global.getFloat(resolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0,
                "text_scale", configuration.fontScale,
                "has_haptics", true,
                "can_keep_screen_on", true,
                "storage_is_fragile", false,
                "is_assisted", accessibility().isEnabled());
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
