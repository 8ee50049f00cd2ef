<?xml version="1.0" encoding="utf-8"?>
<!-- What shows until the first frame: Home's background. `cargo quad-apk` links these as an overlay, which may add only what it declares. -->
<resources>
    <add-resource type="color" name="window" />
    <add-resource type="style" name="Quadrille" />
    <color name="window">#faf6ef</color>
    <style name="Quadrille" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/window</item>
    </style>
</resources>
