package browsertest

import (
	"strconv"

	"github.com/chromedp/chromedp"
)

// aim scrolls the first element that is shown into view, and finds a point at which it is on top.
const aim = `(selector) => {
	const element = [...document.querySelectorAll(selector)].find((e) => e.checkVisibility());
	if (!element) throw Error("nothing shown is " + selector);
	for (const block of ["nearest", "center"]) {
		element.scrollIntoView({block, inline: block});
		const {left, top, width, height} = element.getBoundingClientRect();
		for (const [across, down] of [[.5, .5], [.5, .15], [.5, .85], [.15, .5], [.85, .5]]) {
			const [X, Y] = [left + across * width, top + down * height];
			if (element.contains(document.elementFromPoint(X, Y))) return {X, Y, Touch: navigator.maxTouchPoints > 0};
		}
	}
	throw Error(selector + " is covered");
}`

// Desktop gives the tab a wide window and a mouse.
func (b Tab) Desktop() {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(1100, 700))
}

// Phone gives the tab a window 390 pixels wide, and touch.
func (b Tab) Phone() {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(390, 700, chromedp.EmulateTouch, chromedp.EmulateMobile))
}

// Press clicks an element, or taps it on a phone, and waits for the page's answer.
// It fails if the element is hidden or covered.
func (b Tab) Press(selector string) {
	b.t.Helper()
	aimed := "(" + aim + ")(" + strconv.Quote(selector) + ")"
	if b.Hasty {
		b.until(`{ const {X, Y} = `+aimed+`; document.elementFromPoint(X, Y).dispatchEvent(new PointerEvent("click", {bubbles: true, cancelable: true})) }`, idle)
		return
	}
	// The click of a tap comes a little after the touch.
	at := Value[struct {
		X, Y  float64
		Touch bool
	}](b, `window.clicked = false; addEventListener("click", () => { window.clicked = true }, {capture: true, once: true}); `+aimed)
	if at.Touch {
		b.Do(chromedp.TapXY(at.X, at.Y))
	} else {
		b.Do(chromedp.MouseClickXY(at.X, at.Y))
	}
	b.Until("window.clicked && " + idle)
}

const idle = `!document.body.hasAttribute("aria-busy")`

// Settle waits until the page has shown the answers to all its calls.
func (b Tab) Settle() {
	b.t.Helper()
	b.Until(idle)
}

// Shows reports whether some element that a selector finds can be seen.
func (b Tab) Shows(selector string) bool {
	b.t.Helper()
	return Value[bool](b, "[...document.querySelectorAll("+strconv.Quote(selector)+")].some((e) => e.checkVisibility())")
}

// Has reports whether a selector finds any element, even a hidden one.
func (b Tab) Has(selector string) bool {
	b.t.Helper()
	return Value[bool](b, "!!document.querySelector("+strconv.Quote(selector)+")")
}
