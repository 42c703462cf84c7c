hiki_add_test(conformance)
hiki_add_test(invariants)
hiki_add_test(notation)
hiki_add_test(rules)
