import QtQuick
import Hiki

// A line of a menu sheet, which closes before the line acts.
ListRow {
    signal picked()

    onTapped: {
        let panel = parent;
        while (!(panel instanceof SheetPanel))
            panel = panel.parent;
        (panel as SheetPanel).closeWanted();
        picked();
    }
}
