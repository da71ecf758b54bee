"""Finds letters that are cut, covered or lost. It measures their ink, which accents and tails take outside the line."""

# Each line of each text that shows, with the box of its ink and what is left of that inside the boxes that clip it.
_LINES = """
    const pen = document.createElement("canvas").getContext("2d"), range = new Range(), lines = [];
    const layer = document.querySelector("dialog[open]") ?? document.body;
    const common = (a, b) => ({
        left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
    });
    const meet = (a, b) => { const it = common(a, b); return it.right - it.left > 1 && it.bottom - it.top > 1; };
    function windowOf(element) {
        let box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity }, scrolls = false;
        for (let each = element; each; each = each.parentElement) {
            const { overflowX, overflowY, display } = getComputedStyle(each), outer = each.getBoundingClientRect();
            if (display === "inline" || each.matches("dialog")) continue;
            const [x, y] = [outer.left + each.clientLeft, outer.top + each.clientTop];
            if (overflowX !== "visible") box = common(box, { ...box, left: x, right: outer.right - each.clientLeft });
            if (overflowY !== "visible") box = common(box, { ...box, top: y, bottom: outer.bottom - each.clientTop });
            scrolls ||= overflowY === "auto";
        }
        return { box, scrolls };
    }
    const shows = each => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".visually-hidden");
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, parent = node.parentElement, words = node.data.trim();
        if (!words || !shows(parent) || parent.closest("svg, select, .notice")) continue;
        const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(parent);
        pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
        const size = pen.measureText(words), { box, scrolls } = windowOf(parent);
        range.selectNode(node);
        for (const { left, right, top } of range.getClientRects()) {
            const base = top + size.fontBoundingBoxAscent;
            const [high, low] = [base - size.actualBoundingBoxAscent, base + size.actualBoundingBoxDescent];
            const ink = { left, right, top: high, bottom: low };
            lines.push({ node, parent, words: words.slice(0, 40), ink, seen: common(ink, box), scrolls });
        }
    }
"""
# Only a name, which has an element or a button to itself, may end in an ellipsis. So may a variation's moves.
_CUT = """
    return lines.filter(({ parent, ink, seen, scrolls }) => {
        const isShortened = seen.left - ink.left > 1 || ink.right - seen.right > 1;
        const isCropped = seen.top - ink.top > 0.5 || ink.bottom - seen.bottom > 0.5;
        return !scrolls && (isCropped || isShortened && !parent.closest("bdi, .name, .button:has(.token), .tree"));
    }).map(line => line.words);
"""
# A dialog's buttons lie over what scrolls under them. The water's rim is a shadow, outside its box.
_COVERED = """
    const faults = [], apart = (a, b) => a.closest(".dialog-actions") !== b.closest(".dialog-actions");
    const things = layer.querySelectorAll(".water, .clock, .token, .animal, .icon, .badge, .button, .plate, select");
    for (const thing of [...things].filter(shows)) {
        const { left, right, top, bottom } = thing.getBoundingClientRect(), rim = thing.matches(".water") ? 3 : 0;
        const box = { left: left - rim, right: right + rim, top: top - rim, bottom: bottom + rim };
        const shown = common(box, windowOf(thing.parentElement).box);
        for (const { parent, words, seen } of lines)
            if (!thing.contains(parent) && !apart(thing, parent) && meet(seen, shown))
                faults.push(`${words} | ${thing.className.baseVal ?? thing.className}`);
    }
    for (const [index, one] of lines.entries())
        for (const other of lines.slice(index + 1))
            if (one.node !== other.node && meet(one.seen, other.seen) && !apart(one.parent, other.parent))
                faults.push(`${one.words} | ${other.words}`);
    return faults;
"""


def cut_letters(page):
    return page.evaluate(f"() => {{ {_LINES} {_CUT} }}")


def covered_letters(page):
    return page.evaluate(f"() => {{ {_LINES} {_COVERED} }}")
