package session

import (
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/moves"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// OffersTo are the moves that one player may make, or for "" everybody's.
func OffersTo(game *projection.Log, by events.Player) []moves.Offer {
	return only(by, moves.Offers(game, game.Moves()))
}

// OffersAt is OffersTo at a time, which decides whether time may be called. It
// starts with the answers that the player owes to open proposals, such as a deal.
// Those have no Event.
func OffersAt(game *projection.Log, by events.Player, at time.Time) (offers []moves.Offer) {
	if by != "" {
		for _, duty := range Duties(game, by) {
			verb, _, _ := strings.Cut(duty.Words, " ")
			offers = append(offers, moves.Offer{By: by, Verb: verb, Words: duty.Words, Line: moves.ScriptLine(by, duty.Words), About: duty.About})
		}
	}
	return append(offers, only(by, moves.Offers(game, game.MovesAt(at)))...)
}

func only(by events.Player, all []moves.Offer) []moves.Offer {
	return slices.DeleteFunc(all, func(o moves.Offer) bool { return by != "" && o.By != by })
}

// ListedMove is an offer as --json shows it.
type ListedMove struct {
	Move  string        `json:"move"`
	By    events.Player `json:"by"`
	Range *view.Range   `json:"range,omitzero"`
	About string        `json:"about,omitzero"`
}

// Listed gives offers their form for --json.
func Listed(offers []moves.Offer) (listed []ListedMove) {
	for _, o := range offers {
		listed = append(listed, ListedMove{o.Line, o.By, o.Range, o.About})
	}
	return listed
}
