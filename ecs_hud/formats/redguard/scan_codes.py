"""The PC set-1 scan codes of KEYS.INI, as the core's control names."""

# Each row numbers its names from the first code. Keys that share a code are joined by `|`.
_ROWS = {
    1: "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab",
    16: "q w e r t y u i o p leftbracket rightbracket return|kp_enter lctrl|rctrl",
    30: "a s d f g h j k l semicolon apostrophe grave lshift backslash",
    44: "z x c v b n m comma period slash|kp_divide rshift kp_multiply|printscreen",
    56: "lalt|ralt space capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlockclear scrolllock",
    71: "home|kp_7 up|kp_8 pageup|kp_9 kp_minus left|kp_4 kp_5 right|kp_6 kp_plus",
    79: "end|kp_1 down|kp_2 pagedown|kp_3 insert|kp_0 delete|kp_period",
    86: "nonusbackslash f11 f12",
    128: "mouse_left mouse_right",
    132: "joy_1 joy_2 joy_3 joy_4 joy_left joy_right joy_up joy_down",
}
_CONTROLS = {
    code: tuple(names.split("|"))
    for first, row in _ROWS.items()
    for code, names in enumerate(row.split(), first)
}


def controls_for(code: int) -> tuple[str, ...]:
    """Every control that sends this code; none for 0, the mouse's axes or an unknown code."""
    return _CONTROLS.get(code, ())
