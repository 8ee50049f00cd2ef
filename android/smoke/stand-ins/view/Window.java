package android.view;

public class Window {
    private final View decor = new View(null);
    public void addFlags(int flags) {}
    public void setStatusBarColor(int color) {}
    public void setNavigationBarColor(int color) {}
    public WindowManager.LayoutParams getAttributes() { return new WindowManager.LayoutParams(); }
    public void setAttributes(WindowManager.LayoutParams attributes) {}
    public View getDecorView() { return decor; }
}
