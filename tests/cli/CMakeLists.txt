hiki_add_test(rule_commands)
add_dependencies(cli_tests hiki-cli)
