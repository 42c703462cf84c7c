import Hiki

// A line of a menu sheet, which closes before the line acts.
ListRow {
    required property Sheet sheet

    signal picked()

    onTapped: {
        sheet.close();
        picked();
    }
}
