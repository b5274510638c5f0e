package tables

import (
	"scrip/commands/internal/screen"
	"scrip/events/prose"
	"scrip/projection"
)

// Warnings flags each seat that was handed over without its key's consent.
func Warnings(out *screen.Screen, game *projection.Log) {
	for _, warning := range game.Postal().Warnings {
		out.Paragraph("Warning: %s", warning)
	}
}

// Pending gives the warnings, and the proposals that wait for votes.
func Pending(out *screen.Screen, game *projection.Log) {
	Warnings(out, game)
	for _, p := range game.Postal().Proposals {
		out.Paragraph("Line %d: %s proposes to %s. %s must accept or reject it.", p.Line, p.By, p.Aim, prose.List(p.Waiting, "and"))
	}
}
