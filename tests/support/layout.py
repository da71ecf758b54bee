"""Finds what does not fit on a page."""

CONTROLS = "a, button, select, summary, label:has(input), .field"
ALWAYS_IN_SIGHT = f":is(.masthead, .notice, dialog, .stage > :not(.panels)) :is({CONTROLS}, .water, .bubble)"

BOXES = """selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility()).map(each => ({
    ...each.getBoundingClientRect().toJSON(), name: each.ariaLabel ?? each.textContent.trim().slice(0, 40)
}))"""
# Words that leave the screen, or the button or card that they are written on, and are not cut short on purpose.
SPILT_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range(), spilt = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (parent.closest(".visually-hidden") || getComputedStyle(parent).textOverflow === "ellipsis") continue;
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        const frame = (parent.closest(".button, label, .chip, .plate, .card") ?? document.body).getBoundingClientRect();
        const outside = words.left < Math.max(0, frame.left) - 1 || words.right > Math.min(innerWidth, frame.right) + 1;
        if (words.width && outside && parent.checkVisibility()) spilt.push(text.data.trim());
    }
    return spilt;
}"""


def boxes(page, selector):
    return page.evaluate(BOXES, selector)


def below_the_fold(page):
    return [box["name"] for box in boxes(page, ALWAYS_IN_SIGHT) if box["bottom"] > page.viewport_size["height"]]


def too_low_to_tap(page):
    return [box["name"] for box in boxes(page, CONTROLS) if box["height"] < 43.9]


def off_the_side(page):
    wider = page.evaluate("() => document.documentElement.scrollWidth > innerWidth")
    return page.evaluate(SPILT_WORDS) + ["the page"] * wider
