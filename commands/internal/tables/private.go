package tables

import (
	"strings"

	"scrip/commands/internal/screen"
	"scrip/projection"
)

// Ordered says what private orders played, and why any stopped or waits.
func Ordered(out *screen.Screen, done projection.Ordered) {
	if len(done.Entries) > 0 {
		out.Paragraph("Your private orders played:")
	}
	for _, entry := range done.Entries {
		Recount(out, entry)
	}
	for _, note := range done.Notes {
		out.Paragraph("%s", note)
	}
}

// PrivateOrders lists the orders that only this machine knows of, if there are any.
func PrivateOrders(out *screen.Screen, orders []string) {
	if len(orders) > 0 {
		out.Paragraph("Private orders on this machine: %s.", strings.Join(orders, "; "))
	}
}
