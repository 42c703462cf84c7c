hiki_add_rule_set(tavern CLASS TavernRules SOURCES tavern.cpp ICONS icon.svg
                  TRANSLATIONS tavern_fi.ts)
