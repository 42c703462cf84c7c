<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ember">#e8772e</color>
</resources>
