hiki_add_test(address hiki_platform)
hiki_add_test(no_devices hiki_platform)
hiki_add_test(speech_queue hiki_platform)

find_program(HIKI_DBUS_DAEMON dbus-daemon)
if(TARGET Qt6::DBus AND HIKI_DBUS_DAEMON)
    hiki_add_test(screen_awake hiki_platform Qt6::DBus)
    target_compile_definitions(platform_tests PRIVATE DBUS_DAEMON="${HIKI_DBUS_DAEMON}")
endif()
