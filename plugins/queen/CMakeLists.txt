hiki_add_rule_set(queen CLASS QueenRules SOURCES queen.cpp ICONS icon.svg
                  TRANSLATIONS queen_fi.ts)
