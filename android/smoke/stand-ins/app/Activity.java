package android.app;

public class Activity extends android.content.Context {
    public static final int RESULT_OK = -1;
    public android.view.View content;
    public android.content.Intent started, launch = new android.content.Intent("");
    public int request, volumeStream;
    public boolean isInBackground;
    private final android.view.Window window = new android.view.Window();
    public void onCreate(android.os.Bundle state) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    protected void onNewIntent(android.content.Intent intent) {}
    public void onConfigurationChanged(android.content.res.Configuration configuration) {}
    public boolean dispatchKeyEvent(android.view.KeyEvent event) { return false; }
    public boolean requestWindowFeature(int feature) { return true; }
    public void setContentView(android.view.View view) { content = view; }
    public void setVolumeControlStream(int stream) { volumeStream = stream; }
    public android.view.Window getWindow() { return window; }
    public android.content.Intent getIntent() { return launch; }
    public boolean moveTaskToBack(boolean always) { return isInBackground = true; }
    public void startActivity(android.content.Intent intent) { started = intent; }
    public void startActivityForResult(android.content.Intent intent, int code) { started = intent; request = code; }
}
