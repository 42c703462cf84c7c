function(hiki_add_cli_test name)
    hiki_add_test(${name} ${ARGN})
    add_dependencies(${name}_test hiki-cli)
endfunction()

hiki_add_cli_test(rule_commands)
