import Hiki

// Its one child exists only while `active` holds. Qt 6.4's Loader cannot make a bound component.
Each {
    required property bool active

    model: active ? 1 : 0
}
