package commands

import "scrip/events"

// grouped writes a number with thousands separators.
func grouped[T ~int | ~int64](n T) string { return events.Currency{}.Format(events.Money(n)) }

// count writes "1 move" or "1,200 moves".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}
