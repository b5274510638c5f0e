package session

import (
	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/projection"
)

// PrivateOrderWarning is what a player is told on giving a private order.
const PrivateOrderWarning = "A private order plays only when this machine runs receive or sync, so it saves time only while sync --watch runs. " +
	"If you move from another machine meanwhile, both may move, which forks the game."

// errPrivateOrder refuses a private order where moves are played in memory and saved together.
var errPrivateOrder error = words.Errorf("A private order is given on its own, at the command line or the prompt: it is no line of the log.").Try("help order")

// givePrivate keeps an order on this device, and makes any move that it has at once.
func (s *Session) givePrivate(as string, line []string) (Played, error) {
	game, err := s.Open()
	if err != nil {
		return Played{}, err
	}
	by, event, err := moves.Parse(game, as, line)
	if err != nil {
		return Played{}, err
	}
	private, _ := event.(moves.PrivateOrder)
	game, done, err := s.Saves.GivePrivate(s.Name, projection.Submission{By: by, Event: private.Order, Time: s.Now()})
	s.noteSaved(err == nil && len(done.Entries) > 0)
	return Played{Game: game, Entries: done.Entries, Private: &done}, err
}

// PrivateOrders lists the orders that this device keeps out of a game's log.
func (d *Device) PrivateOrders(game *projection.Log) []string {
	kept := d.Saves.PrivateOrders(game)
	return kept.Words()
}

// OrdersReport is what private orders did, as --json shows it.
type OrdersReport struct {
	Ordered    []Narration `json:"ordered,omitempty"`
	OrderNotes []string    `json:"order_notes,omitempty"`
}

// ReportOf describes what private orders did.
func ReportOf(done projection.Ordered) OrdersReport {
	r := OrdersReport{OrderNotes: done.Notes}
	for _, entry := range done.Entries {
		r.Ordered = append(r.Ordered, Narrate(entry))
	}
	return r
}

// PrivateResult is what order --private --json shows.
type PrivateResult struct {
	OrdersReport
	State State        `json:"state"`
	Moves []ListedMove `json:"moves"`
}

// PrivateResultOf describes the giving of a private order.
func (d *Device) PrivateResultOf(p Played) PrivateResult {
	return PrivateResult{ReportOf(*p.Private), d.StateOf(p.Game), Listed(OffersTo(p.Game, d.Me(p.Game)))}
}
