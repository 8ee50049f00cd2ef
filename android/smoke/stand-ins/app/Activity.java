package android.app;

import android.content.Intent;
import android.os.Bundle;

public class Activity extends android.content.Context {
    public static final int RESULT_OK = -1;
    public android.view.View content;
    public Intent started, launch = new Intent("");
    public int request, volumeStream, orientation = -1;
    public boolean isInBackground, isChangingConfigurations;
    private boolean isDestroyed;
    private final android.view.Window window = new android.view.Window();

    public void performCreate(Bundle state) { onCreate(state); }
    public void performResume() { onResume(); }
    public void performPause() { onPause(); }
    public void performDestroy() { isDestroyed = true; onDestroy(); }
    public void performNewIntent(Intent intent) { onNewIntent(intent); }
    public void performResult(int request, int result, Intent data) { onActivityResult(request, result, data); }

    public void onCreate(Bundle state) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    protected void onNewIntent(Intent intent) {}
    protected void onActivityResult(int request, int result, Intent data) {}
    public void onConfigurationChanged(android.content.res.Configuration configuration) {}
    public boolean isChangingConfigurations() { return isChangingConfigurations; }
    public boolean dispatchKeyEvent(android.view.KeyEvent event) { return false; }
    public boolean requestWindowFeature(int feature) { return true; }
    public void setContentView(android.view.View view) { content = view; }
    public void setVolumeControlStream(int stream) { volumeStream = stream; }
    public void setRequestedOrientation(int wanted) { orientation = wanted; }
    public android.view.Window getWindow() { return window; }
    public Intent getIntent() { return launch; }
    public boolean moveTaskToBack(boolean always) { requireLife(); return isInBackground = true; }
    public void startActivity(Intent intent) { requireLife(); started = intent; }
    public void startActivityForResult(Intent intent, int code) { startActivity(intent); request = code; }

    private void requireLife() { if (isDestroyed) throw new AssertionError("a destroyed activity was used"); }
}
