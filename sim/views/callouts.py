"""The yellow labels below a screen, which name the keys for the Ⓐ and Ⓑ on it."""

from sim.parts.oled import HEIGHT, WIDTH
from sim.views.canvas import Canvas, Rect, square
from sim.views.palette import INK, WHITE, YELLOW
from sim.views.prompts import Prompts
from sim.views.words import Words

_HEIGHT, _GAP, _KEY = 42, 8, 32
_SIGN_ROOM = 66  # For the button and the equals sign.


def paint_callouts(
    canvas: Canvas, screen: Rect, prompts: Prompts, keys: dict[str, str], say: Words
) -> None:
    """`keys` has what is printed on the key for each button."""
    strip = Rect(screen.x - 10, screen.bottom + 15, screen.w + 20, _HEIGHT)
    if button := prompts.reminder:
        _reminder(canvas, strip, say("not_that_key", button.upper()), keys[button])
        return
    buttons = sorted(prompts.places, key=prompts.places.__getitem__)
    tips = [screen.x + (prompts.places[name][0] + 0.5) * screen.w / WIDTH for name in buttons]
    widths = [_SIGN_ROOM + canvas.cap_width(keys[name], _KEY) + _GAP for name in buttons]
    for name, tip, rect in zip(buttons, tips, _spread(strip, tips, widths), strict=True):
        # From a sign higher up, it would seem to point at something else.
        if prompts.places[name][1] >= HEIGHT - 10:
            x = min(max(tip, rect.left + 18), rect.right - 18)
            canvas.arrow(square((x, rect.top - 5), 22), YELLOW, "up")
        canvas.box(rect, YELLOW, 12)
        sign = (rect.x + 23, rect.centery)
        canvas.box(square(sign, 30), INK, 15)
        canvas.text(name.upper(), sign, 19, WHITE)
        canvas.text("=", (rect.x + 52, rect.centery), 24, INK)
        middle = (rect.x + _SIGN_ROOM + rect.right - _GAP) / 2
        canvas.keycap(keys[name], (middle, rect.centery - 1), _KEY)


def _reminder(canvas: Canvas, strip: Rect, words: str, key: str) -> None:
    canvas.box(strip.inflate(0, 6), YELLOW, 14)
    cap = canvas.cap_width(key, 38)
    join = strip.centerx + (canvas.width_of(words, 24) - cap) / 2
    canvas.text(words, (join - 6, strip.centery), 24, INK, "midright")
    canvas.keycap(key, (join + 6 + cap / 2, strip.centery - 1), 38)


def _spread(strip: Rect, tips: list[float], widths: list[int]) -> list[Rect]:
    """Each of at most two labels as near to its tip as the strip and the other allow."""
    rects = [
        Rect(round(tip - width / 2), strip.y, width, strip.h)
        for tip, width in zip(tips, widths, strict=True)
    ]
    if len(rects) == 2:
        first, second = rects
        first.x -= max(first.right + _GAP - second.left, 0) // 2
        first.left = max(first.left, strip.left)
        second.right = min(max(second.right, first.right + _GAP + second.w), strip.right)
        first.right = min(first.right, second.left - _GAP)
    return [rect.clamp(strip) for rect in rects]
