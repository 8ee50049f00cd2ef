package android.view;

public class Surface {
    public float frameRate;

    public boolean isValid() { return true; }
    public void setFrameRate(float rate, int compatibility) {
        if (android.os.Build.VERSION.SDK_INT < 30) throw new AssertionError("setFrameRate came with API 30");
        frameRate = rate;
    }
}
