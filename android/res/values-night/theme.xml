<?xml version="1.0" encoding="utf-8"?>
<resources>
    <add-resource type="color" name="window" />
    <color name="window">#1f1a31</color>
</resources>
