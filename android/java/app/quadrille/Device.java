package app.quadrille;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Context;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.graphics.Color;
import android.os.Build;
import android.provider.Settings;
import android.util.DisplayMetrics;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowManager.LayoutParams;
import android.view.accessibility.AccessibilityManager;
import java.util.Arrays;
import java.util.List;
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

    /** From Android 16, a screen this wide ignores a request for an orientation. */
    private static final int LARGE_SCREEN_DP = 600;

    private final Activity activity;
    /** Before the first frame it is none of Android's values, since an activity that is made anew keeps its lock. */
    private int orientation = Integer.MIN_VALUE;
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

    /** The word is that of the setting: system, portrait or landscape. */
    void orient(String word) {
        int wanted = word.equals("portrait") ? ActivityInfo.SCREEN_ORIENTATION_USER_PORTRAIT
                : word.equals("landscape") ? ActivityInfo.SCREEN_ORIENTATION_USER_LANDSCAPE
                : ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED;
        if (wanted != orientation) {
            orientation = wanted;
            activity.setRequestedOrientation(wanted);
        }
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
        DisplayMetrics display = activity.getResources().getDisplayMetrics();
        boolean isTelevision = (configuration.uiMode & Configuration.UI_MODE_TYPE_MASK) == Configuration.UI_MODE_TYPE_TELEVISION;
        // A television may cut a twentieth off each edge of its picture.
        int side = display.widthPixels / 20;
        int top = display.heightPixels / 20;
        return Protocol.object(
                "density", display.density,
                "insets", new JSONArray(isTelevision ? Arrays.asList(side, top, side, top) : insets),
                "locale", android.os.LocaleList.getDefault().toLanguageTags(),
                "utc_offset", TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
                "dark", night == Configuration.UI_MODE_NIGHT_YES,
                "high_contrast", wantsHighContrast(resolver),
                "reduced_motion", Settings.Global.getFloat(resolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0,
                "text_scale", configuration.fontScale,
                "has_haptics", !isTelevision,
                "is_television", isTelevision,
                "can_lock_orientation", !isTelevision && configuration.smallestScreenWidthDp < LARGE_SCREEN_DP,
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
