<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/background" />
    <foreground android:drawable="@drawable/foreground" />
    <monochrome android:drawable="@drawable/monochrome" />
</adaptive-icon>
